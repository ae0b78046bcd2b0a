import { type ReactElement, useState } from 'react';
import type { User } from '#domain/accounts/user.ts';
import { classNames } from './class-names.ts';

const SIZES = { sm: 'size-6 text-xs', md: 'size-10 text-base', lg: 'size-20 text-3xl' };

interface AvatarProps {
  user: Pick<User, 'username' | 'profile_image'>;
  /** Shown in place of the saved picture, to preview one that is not uploaded yet. */
  src?: string;
  size?: keyof typeof SIZES;
  className?: string;
}

/** Decorative: the user's name belongs in text beside it. */
export function Avatar({ user, src, size = 'md', className }: AvatarProps): ReactElement {
  const [brokenUrl, setBrokenUrl] = useState<string>();
  const url =
    src ?? (user.profile_image && `/api/uploads/avatars/${encodeURIComponent(user.profile_image)}`);
  const [initial = 'U'] = user.username;

  return (
    <span
      aria-hidden
      className={classNames(
        'inline-grid shrink-0 place-items-center overflow-hidden rounded-full bg-link/15 font-semibold text-link',
        SIZES[size],
        className,
      )}
    >
      {url && url !== brokenUrl ? (
        <img
          src={url}
          alt=""
          onError={() => setBrokenUrl(url)}
          className="aspect-square size-full object-cover"
        />
      ) : (
        initial.toUpperCase()
      )}
    </span>
  );
}
