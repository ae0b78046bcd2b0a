import type { ReactElement } from 'react';
import type { ConnectionChange, DiscordAdmin } from '#domain/discord/settings.ts';
import { CopyButton } from '#web/ui/copy-button.tsx';
import { TextField } from '#web/ui/field.tsx';
import { SecretInput } from '../kit/secret-input.tsx';
import { FixedBy } from '../settings/fields/setting-field.tsx';

interface ConnectionFieldsProps {
  saved: DiscordAdmin;
  edits: ConnectionChange;
  onEdit: (edits: ConnectionChange) => void;
  errors: Record<string, string>;
}

export function ConnectionFields(props: ConnectionFieldsProps): ReactElement {
  const { saved, edits, onEdit, errors } = props;

  function common(name: keyof ConnectionChange, hint: string) {
    const disabled = saved.from_environment && name !== 'invite_url';
    const variable = `DISCORD_${name.toUpperCase()}`;
    return {
      disabled,
      error: errors[name],
      hint: disabled ? <FixedBy variable={variable} /> : hint,
    };
  }

  const text = (name: 'client_id' | 'server_id' | 'invite_url', label: string, hint: string) => (
    <TextField
      {...common(name, hint)}
      label={label}
      autoComplete="off"
      value={edits[name] ?? saved[name]}
      onChange={({ target: { value } }) =>
        onEdit({ ...edits, [name]: value === saved[name] ? undefined : value })
      }
    />
  );

  const secret = (name: 'client_secret' | 'bot_token', label: string, hint: string) => (
    <SecretInput
      {...common(name, hint)}
      label={label}
      state={saved[name]}
      value={edits[name]}
      onChange={(value) => onEdit({ ...edits, [name]: value })}
    />
  );

  return (
    <>
      <div className="grid grid-cols-1 gap-5 sm:grid-cols-2">
        {text('client_id', 'Client ID', 'On the OAuth2 page.')}
        {secret('client_secret', 'Client Secret', 'On the OAuth2 page.')}
        {text('server_id', 'Server ID', 'In Developer Mode, right-click your server to copy it.')}
        {secret('bot_token', 'Bot Token', 'On the Bot page.')}
      </div>
      {text('invite_url', 'Invite Link', 'Offered to buyers who have not joined the server.')}
      <div className="text-sm">
        <p className="font-medium">Redirect URL</p>
        <div className="flex items-center gap-2">
          <code className="font-mono wrap-anywhere">{saved.redirect_url}</code>
          <CopyButton text={saved.redirect_url} label="Copy redirect URL" />
        </div>
        <p className="text-xs text-muted">Add it under Redirects, on the OAuth2 page.</p>
      </div>
    </>
  );
}
