import { Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from './button.tsx';
import { copyText } from './copy-text.ts';

interface CopyButtonProps {
  text: string;
  /** Says what is copied, such as "Copy key". */
  label: string;
}

export function CopyButton({ text, label }: CopyButtonProps): ReactElement {
  return (
    <Button variant="secondary" size="sm" aria-label={label} onClick={() => void copyText(text)}>
      <Copy />
      Copy
    </Button>
  );
}
