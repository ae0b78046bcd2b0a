import { type ReactElement, useState } from 'react';
import type { User } from '#domain/accounts/user.ts';
import { storeUser } from '#web/api/auth-state.ts';
import { api } from '#web/api/client.ts';
import { useAuth } from '#web/api/session.ts';
import { useRequest } from '#web/api/use-request.ts';
import { Panel } from '#web/ui/panel.tsx';
import { RetryAlert } from '#web/ui/retry-alert.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { Tabs } from '#web/ui/tabs.tsx';
import { DiscordPanel } from '../discord/discord-panel.tsx';
import { TwoFactorPanel } from '../two-factor/two-factor-panel.tsx';
import { ReleaseMailPanel } from '../updates/release-mail-panel.tsx';
import { PasswordForm } from './password-form.tsx';
import { PersonalData } from './personal-data.tsx';
import { ProfileForm } from './profile-form.tsx';
import { ProfileSummary } from './profile-summary.tsx';
import { SignedInPage } from './signed-in-page.tsx';

const COLUMNS = 'grid grid-cols-1 items-start gap-6 lg:grid-cols-[20rem_minmax(0,1fr)]';

function Settings({ user }: { user: User }): ReactElement {
  const [tab, setTab] = useState<'profile' | 'password'>('profile');
  const [saved, setSaved] = useState(false);
  const propsFor = (id: typeof tab) => ({
    user,
    shown: tab === id,
    saved: saved && tab === id,
    setSaved,
  });

  return (
    <Panel className="pt-2 sm:pt-2">
      <Tabs
        label="Account settings"
        selected={tab}
        onSelect={(id) => {
          setTab(id);
          setSaved(false);
        }}
        tabs={[
          {
            id: 'profile',
            label: 'Edit Profile',
            content: <ProfileForm {...propsFor('profile')} />,
          },
          {
            id: 'password',
            label: 'Change Password',
            content: <PasswordForm {...propsFor('password')} />,
          },
        ]}
      />
    </Panel>
  );
}

/** The cached copy may be out of date, and saving a form filled from it would undo a change. */
async function loadProfile(): Promise<void> {
  storeUser(await api('GET /auth/profile'));
}

function Profile(): ReactElement {
  const { user } = useAuth();
  const load = useRequest(loadProfile);

  if (load.status === 'failed') {
    return (
      <RetryAlert onRetry={load.retry}>
        Failed to load user profile. Please try again later.
      </RetryAlert>
    );
  }

  if (load.status === 'loading' || !user) {
    return (
      <div role="status" aria-label="Loading your profile" className={COLUMNS}>
        <Skeleton className="h-88 rounded-xl" />
        <div className="space-y-6">
          <Skeleton className="h-110 rounded-xl" />
          <Skeleton className="h-50 rounded-xl" />
        </div>
      </div>
    );
  }

  return (
    <div className={COLUMNS}>
      <ProfileSummary user={user} />
      <div className="space-y-6">
        {/* Another tab may sign in as someone else, or confirm a new address. */}
        <Settings key={user.email} user={user} />
        <DiscordPanel />
        <TwoFactorPanel />
        <ReleaseMailPanel />
        <PersonalData />
      </div>
    </div>
  );
}

export function MyProfile({ brand }: { brand: string }): ReactElement {
  return (
    <SignedInPage brand={brand}>
      <div className="page-container py-8 sm:py-12">
        <h1 className="mb-8 page-title">My Profile</h1>
        <Profile />
      </div>
    </SignedInPage>
  );
}
