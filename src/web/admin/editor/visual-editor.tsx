import { EditorContent, useEditor } from '@tiptap/react';
import { StarterKit } from '@tiptap/starter-kit';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { FormatButtons } from './format-buttons.tsx';

const extensions = [
  StarterKit.configure({
    heading: { levels: [2, 3, 4] },
    link: { openOnClick: false },
    underline: false,
    trailingNode: false,
  }),
];

interface VisualEditorProps {
  /** For the editable element: its id and what describes it. */
  attributes: Record<string, string>;
  value: string;
  onChange: (html: string) => void;
}

/** Reports only what the seller edits, so untouched markup is saved as it came. */
export function VisualEditor({ attributes, value, onChange }: VisualEditorProps): ReactElement {
  const [content] = useState(value);
  const shown = useRef(value);
  const editor = useEditor({
    extensions,
    content,
    editorProps: {
      attributes: {
        ...attributes,
        role: 'textbox',
        'aria-multiline': 'true',
        class: 'rich-text min-h-44 px-3 py-2 outline-none',
      },
    },
    onUpdate: ({ editor: edited }) => {
      shown.current = edited.isEmpty ? '' : edited.getHTML();
      onChange(shown.current);
    },
  });

  useEffect(() => {
    // While it has the focus, the editor is ahead of `value` rather than behind it.
    if (value === shown.current || editor.isFocused) return;
    shown.current = value;
    editor.commands.setContent(value, { emitUpdate: false });
  }, [editor, value]);

  return (
    <>
      <div role="group" aria-label="Formatting" className="flex flex-wrap gap-0.5 border-b p-1">
        <FormatButtons editor={editor} />
      </div>
      <EditorContent editor={editor} />
    </>
  );
}
