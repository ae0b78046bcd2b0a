import type { Editor } from '@tiptap/react';
import { type ReactElement, useState } from 'react';
import { ConfirmDialog } from '#web/ui/confirm-dialog.tsx';
import { TextField } from '#web/ui/field.tsx';

interface LinkDialogProps {
  editor: Editor;
  onClose: () => void;
}

export function LinkDialog({ editor, onClose }: LinkDialogProps): ReactElement {
  const [typed, setTyped] = useState(() => String(editor.getAttributes('link').href ?? ''));
  const [error, setError] = useState<string>();

  function apply(): void {
    const href = typed.trim();
    if (href && !/^(https?:\/\/|mailto:|\/)\S+$/i.test(href)) {
      setError('Enter an address that starts with https://');
      return;
    }
    const hasText = !editor.state.selection.empty || editor.isActive('link');
    const chain = editor.chain().focus().extendMarkRange('link');
    if (!href) chain.unsetLink();
    else if (hasText) chain.setLink({ href });
    else
      chain.insertContent({ type: 'text', text: href, marks: [{ type: 'link', attrs: { href } }] });
    chain.run();
    onClose();
  }

  return (
    <ConfirmDialog
      open
      title="Link"
      confirmLabel="Apply"
      variant="primary"
      onConfirm={apply}
      onCancel={onClose}
    >
      <TextField
        label="Address"
        type="url"
        placeholder="https://"
        hint="Leave it empty to remove the link."
        value={typed}
        error={error}
        onChange={({ target }) => {
          setTyped(target.value);
          setError(undefined);
        }}
      />
    </ConfirmDialog>
  );
}
