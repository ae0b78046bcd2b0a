import type { releaseEndpoints } from '#domain/releases/endpoints.ts';
import type { Handlers } from '../../platform/http/handlers.ts';
import { closeLapsedPayments } from '../payments/close-payments.ts';
import { inspectUpload } from './inspect-upload.ts';
import { listReleases, readHistory } from './list-releases.ts';
import { publishRelease } from './publish-release.ts';
import { releaseFeed } from './release-feed.ts';
import {
  correctRelease,
  makeReleaseCurrent,
  restoreRelease,
  selectArchivedScripts,
  withdrawRelease,
} from './repository.ts';

export const releaseHandlers: Handlers<typeof releaseEndpoints> = {
  'GET /scripts/{id}/releases': async ({ params }, services) => ({
    data: await listReleases(services, params.id),
    shared: true,
  }),

  'GET /scripts/{id}/feed': ({ params }, services) => releaseFeed(services, params.id),

  'POST /admin/uploads/{id}/inspection': async ({ params }, services) => ({
    data: await inspectUpload(services, params.id),
  }),

  'GET /admin/archived-scripts': async (_call, { db }) => ({
    data: await selectArchivedScripts(db),
  }),

  'GET /admin/scripts/{id}/releases': async ({ params }, services) => ({
    data: await readHistory(services, params.id),
  }),

  async 'POST /admin/scripts/{id}/releases'({ params, body }, services) {
    const data = await publishRelease(services, params.id, body);
    return { status: 201, data, message: `Version ${data.version} published`, queued: true };
  },

  async 'PUT /admin/scripts/{id}/releases/{releaseId}'({ params, body }, { db }) {
    const data = await correctRelease(db, params, body);
    return { data, message: `Version ${data.version} updated` };
  },

  async 'POST /admin/scripts/{id}/releases/{releaseId}/withdraw'({ params, body }, services) {
    const { release, lapsed } = await withdrawRelease(services.db, params, body.reason);
    await closeLapsedPayments(services, lapsed);
    return { data: release, message: `Version ${release.version} withdrawn` };
  },

  async 'POST /admin/scripts/{id}/releases/{releaseId}/restore'({ params }, { db }) {
    const data = await restoreRelease(db, params);
    return { data, message: `Version ${data.version} restored` };
  },

  async 'POST /admin/scripts/{id}/releases/{releaseId}/make-current'({ params }, { db }) {
    const data = await makeReleaseCurrent(db, params);
    return { data, message: `Version ${data.version} is now the current release` };
  },
};
