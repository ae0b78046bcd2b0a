import type { ReactElement, SubmitEvent } from 'react';
import { profileInput } from '#domain/accounts/forms.ts';
import type { User } from '#domain/accounts/user.ts';
import { storeUser } from '#web/api/auth-state.ts';
import { api } from '#web/api/client.ts';
import { useApiForm } from '#web/api/use-api-form.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button } from '#web/ui/button.tsx';
import { TextField } from '#web/ui/field.tsx';
import { AvatarField } from './avatar-field.tsx';
import { useAvatarChoice } from './use-avatar-choice.ts';
import { type TabFormProps, useClearedWhenHidden } from './tab-form.ts';

function fieldsOf({ username, email, first_name, last_name }: User) {
  return { username, email, first_name, last_name };
}

export function ProfileForm({ user, shown, saved, setSaved }: TabFormProps): ReactElement {
  const avatar = useAvatarChoice();
  const { form, field, onSubmit, busy, failure } = useApiForm({
    schema: profileInput,
    defaultValues: fieldsOf(user),
    fallback: 'An error occurred updating your profile',
    async submit(values) {
      if (!(await avatar.upload())) return;
      const body = avatar.change.kind === 'remove' ? { ...values, profile_image: null } : values;
      const updated = await api('PUT /user/profile', { body });
      storeUser(updated);
      avatar.reset();
      // A new address is only pending, and saving it a second time would mail it again.
      form.setValue('email', updated.email);
      setSaved(true);
    },
  });
  useClearedWhenHidden(form.clearErrors, shown);

  function save(event: SubmitEvent): void {
    setSaved(false);
    onSubmit(event);
  }

  return (
    <form noValidate onSubmit={save} onChange={() => setSaved(false)} className="space-y-5">
      <AvatarField user={user} choice={avatar} />
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField label="Username" autoComplete="nickname" {...field('username')} />
        <TextField
          label="Email"
          type="email"
          autoComplete="email"
          hint="A new address applies once you confirm it."
          {...field('email')}
        />
        <TextField label="First Name" autoComplete="given-name" {...field('first_name')} />
        <TextField label="Last Name" autoComplete="family-name" {...field('last_name')} />
      </div>
      {user.pending_email && (
        <Alert title="Confirm your new address">
          We sent a link to <span className="font-medium wrap-anywhere">{user.pending_email}</span>.
          Until you follow it, keep signing in with your current address.
        </Alert>
      )}
      {failure && (
        <Alert tone="danger" title="Failed to update profile">
          {failure.message}
        </Alert>
      )}
      {saved && <Alert tone="success">Profile updated successfully!</Alert>}
      <Button type="submit" busy={busy}>
        Save Changes
      </Button>
    </form>
  );
}
