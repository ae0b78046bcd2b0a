import { type ReactElement, useState } from 'react';
import { CopyButton } from '#web/ui/copy-button.tsx';
import { ScriptChoice } from './script-choice.tsx';
import { updateCheckFor } from './update-check.ts';

export function UpdateCheckSnippet(): ReactElement {
  const [scriptId, setScriptId] = useState('');
  const snippet = updateCheckFor(location.origin, scriptId);
  return (
    <>
      <ScriptChoice
        label="Script"
        noneLabel="Choose a script"
        value={scriptId}
        onChange={setScriptId}
      />
      {scriptId !== '' && (
        <>
          <div className="flex items-center justify-between gap-4 text-sm">
            <p className="text-muted">
              Save this as <code className="font-mono text-ink">update-check.lua</code>, add{' '}
              <code className="font-mono text-ink">server_script &apos;update-check.lua&apos;</code>{' '}
              to the manifest, and keep the manifest&apos;s version in step with your releases.
            </p>
            <CopyButton text={snippet} label="Copy update check" />
          </div>
          <pre
            role="region"
            aria-label="update-check.lua"
            tabIndex={0}
            className="max-h-80 overflow-auto rounded-lg border bg-raised p-3 font-mono text-xs"
          >
            {snippet}
          </pre>
        </>
      )}
    </>
  );
}
