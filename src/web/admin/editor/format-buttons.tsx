import { type ChainedCommands, type Editor, useEditorState } from '@tiptap/react';
import {
  Bold,
  Code,
  Heading2,
  Heading3,
  Italic,
  Link,
  List,
  ListOrdered,
  type LucideIcon,
  SquareCode,
  TextQuote,
} from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { IconButton } from '../kit/icon-button.tsx';
import { LinkDialog } from './link-dialog.tsx';

interface Format {
  label: string;
  icon: LucideIcon;
  /** The editor's name for it. */
  name: string;
  attributes?: object;
  toggle: (chain: ChainedCommands) => ChainedCommands;
}

function heading(label: string, icon: LucideIcon, level: 2 | 3): Format {
  const attributes = { level };
  return { label, icon, name: 'heading', attributes, toggle: (c) => c.toggleHeading(attributes) };
}

const FORMATS: Format[] = [
  { label: 'Bold', icon: Bold, name: 'bold', toggle: (c) => c.toggleBold() },
  { label: 'Italic', icon: Italic, name: 'italic', toggle: (c) => c.toggleItalic() },
  heading('Heading', Heading2, 2),
  heading('Subheading', Heading3, 3),
  { label: 'Bulleted list', icon: List, name: 'bulletList', toggle: (c) => c.toggleBulletList() },
  {
    label: 'Numbered list',
    icon: ListOrdered,
    name: 'orderedList',
    toggle: (c) => c.toggleOrderedList(),
  },
  { label: 'Quote', icon: TextQuote, name: 'blockquote', toggle: (c) => c.toggleBlockquote() },
  { label: 'Code', icon: Code, name: 'code', toggle: (c) => c.toggleCode() },
  { label: 'Code block', icon: SquareCode, name: 'codeBlock', toggle: (c) => c.toggleCodeBlock() },
];

export function FormatButtons({ editor }: { editor: Editor }): ReactElement {
  const [isLinking, setIsLinking] = useState(false);
  const active = useEditorState({
    editor,
    selector: () => ({
      formats: FORMATS.map(({ name, attributes }) => editor.isActive(name, attributes)),
      link: editor.isActive('link'),
    }),
  });

  return (
    <>
      {FORMATS.map(({ label, icon, toggle }, index) => (
        <IconButton
          key={label}
          icon={icon}
          label={label}
          aria-pressed={active.formats[index]}
          // Leaves the caret in the text, so that typing can go straight on.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => toggle(editor.chain().focus()).run()}
        />
      ))}
      <IconButton
        icon={Link}
        label="Link"
        aria-pressed={active.link}
        onClick={() => setIsLinking(true)}
      />
      {isLinking && <LinkDialog editor={editor} onClose={() => setIsLinking(false)} />}
    </>
  );
}
