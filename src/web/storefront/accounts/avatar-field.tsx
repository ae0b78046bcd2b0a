import { type ChangeEvent, type ReactElement, useId } from 'react';
import type { User } from '#domain/accounts/user.ts';
import { imageTypes } from '#domain/uploads/upload-kinds.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Button, buttonClass } from '#web/ui/button.tsx';
import { ProgressBar } from '#web/ui/progress-bar.tsx';
import type { AvatarChoice } from './use-avatar-choice.ts';

export function AvatarField({ user, choice }: { user: User; choice: AvatarChoice }): ReactElement {
  const notesId = useId();
  const { change, error, progress } = choice;

  function choose({ currentTarget: input }: ChangeEvent<HTMLInputElement>): void {
    const file = input.files?.[0];
    if (file) choice.choose(file);
    // Otherwise choosing the same file again would not count as a change.
    input.value = '';
  }

  return (
    <div className="flex items-center gap-5">
      <Avatar
        size="lg"
        user={change.kind === 'remove' ? { ...user, profile_image: null } : user}
        src={change.kind === 'replace' ? change.url : undefined}
      />
      <div className="min-w-0 flex-1 space-y-2">
        <div className="flex flex-wrap gap-2">
          <label
            className={buttonClass({
              variant: 'secondary',
              size: 'sm',
              className:
                'relative cursor-pointer outline-offset-2 outline-link has-focus-visible:outline-2',
            })}
          >
            Choose Profile Image
            <input
              type="file"
              accept={imageTypes.join(',')}
              aria-describedby={notesId}
              onChange={choose}
              className="sr-only"
            />
          </label>
          {(change.kind !== 'none' || user.profile_image) && (
            <Button
              variant="ghost"
              size="sm"
              onClick={change.kind === 'none' ? choice.remove : choice.reset}
            >
              {change.kind === 'none' ? 'Remove' : 'Undo'}
            </Button>
          )}
        </div>
        <div id={notesId} className="space-y-1">
          {error && (
            <p role="alert" className="text-sm text-danger">
              {error}
            </p>
          )}
          <p className="text-xs text-muted">
            PNG, JPEG, GIF, WebP or AVIF, up to 2MB. A square image is recommended.
          </p>
        </div>
        {progress > 0 && progress < 100 && <ProgressBar label="Uploading image" value={progress} />}
      </div>
    </div>
  );
}
