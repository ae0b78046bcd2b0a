import { Link, useParams } from '@tanstack/react-router';
import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { Alert } from '#web/ui/alert.tsx';
import { buttonClass } from '#web/ui/button.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { ScriptLoader } from '../script-loader.tsx';
import { hasShopPage, STATUSES } from '../script-status.ts';
import { ScriptPreview } from './script-preview.tsx';

export function PreviewScreen(): ReactElement {
  const { id } = useParams({ from: '/admin/scripts/$id/preview' });
  return (
    <ScriptLoader
      id={id}
      title="Script Preview"
      actions={
        <Link to="/admin/scripts/$id/edit" params={{ id }} className={buttonClass()}>
          <Pencil />
          Edit Script
        </Link>
      }
      skeleton={
        <>
          <Skeleton className="h-14" />
          <Skeleton className="mt-4 h-128" />
        </>
      }
    >
      {(script) => (
        <>
          <Alert className="mb-4">
            {STATUSES[script.status].effect}{' '}
            {hasShopPage(script.status) && (
              <a href={`/packages/${script.id}`} className="inline-link">
                Open its page
              </a>
            )}
          </Alert>
          <ScriptPreview script={script} />
        </>
      )}
    </ScriptLoader>
  );
}
