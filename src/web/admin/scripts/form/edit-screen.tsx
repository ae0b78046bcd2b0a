import { Link, useParams } from '@tanstack/react-router';
import { Eye, History } from 'lucide-react';
import type { ReactElement } from 'react';
import { buttonClass } from '#web/ui/button.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { ScriptLoader } from '../script-loader.tsx';
import { EditForm } from './edit-form.tsx';

export function EditScreen(): ReactElement {
  const { id } = useParams({ from: '/admin/scripts/$id/edit' });
  return (
    <ScriptLoader
      id={id}
      title="Edit Script"
      actions={
        <>
          <Link
            to="/admin/scripts/$id/releases"
            params={{ id }}
            className={buttonClass({ variant: 'secondary' })}
          >
            <History />
            Releases
          </Link>
          <Link
            to="/admin/scripts/$id/preview"
            params={{ id }}
            className={buttonClass({ variant: 'secondary' })}
          >
            <Eye />
            Preview
          </Link>
        </>
      }
      skeleton={
        <>
          <Skeleton className="h-11" />
          <div className="mt-6 grid gap-x-8 gap-y-3 xl:grid-cols-[14rem_1fr]">
            <Skeleton className="h-12" />
            <Skeleton className="h-96" />
          </div>
        </>
      }
    >
      {(script) => <EditForm key={script.id} script={script} />}
    </ScriptLoader>
  );
}
