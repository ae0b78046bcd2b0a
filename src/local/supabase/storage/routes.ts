import { Hono } from 'hono';
import { cors } from 'hono/cors';
import type { Query } from '../database/open-database.ts';
import type { Forward } from '../forward.ts';
import type { DiskAdapter } from './disk-adapter.ts';
import { download } from './download.ts';
import { copyObject, describeObject, listFolder } from './object-replies.ts';
import { requireValidToken, signUrls } from './signed-urls.ts';
import { checkDestinationKey, checkKey, oneUploadPerKey, upload } from './upload.ts';

interface StorageOptions {
  forward: Forward;
  query: Query;
  disk: DiskAdapter;
  jwtSecret: string;
}

const OBJECT = ':bucket/:key{.+}';

export function storageRoutes({ forward, query, disk, jwtSecret }: StorageOptions): Hono {
  const validToken = requireValidToken(jwtSecret);
  const receive = upload(forward, query);
  const send = download(forward, disk);
  const sign = signUrls(forward);

  const routes = new Hono();
  // The first match answers, so the routes that start with a bucket's name come last.
  routes
    .use(cors({ exposeHeaders: ['Content-Range'] }))
    .post(`/object/upload/sign/${OBJECT}`, checkKey, sign)
    .put(`/object/upload/sign/${OBJECT}`, validToken, oneUploadPerKey(), receive)
    .post('/object/sign/*', sign)
    .get(`/object/sign/${OBJECT}`, validToken, send)
    .get(`/object/public/${OBJECT}`, send)
    .get(`/object/info/${OBJECT}`, describeObject(forward))
    .post('/object/list/:bucket', listFolder(forward))
    .post('/object/copy', checkDestinationKey, copyObject(forward))
    .post('/object/move', checkDestinationKey)
    .get(`/object/${OBJECT}`, send)
    .post(`/object/${OBJECT}`, checkKey, receive)
    .put(`/object/${OBJECT}`, checkKey, receive)
    .all('*', (c) => forward(c.req.raw));
  return routes;
}
