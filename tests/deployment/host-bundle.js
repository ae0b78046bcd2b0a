// Loads a bundled function in a process of its own, far from the project's packages, and passes
// it requests as Netlify does: `node host-bundle.js ENTRY`.
import { createServer } from 'node:http';
import process from 'node:process';
import { buffer } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';

const { default: handler } = await import(pathToFileURL(process.argv[2]).href);
const context = { ip: '203.0.113.1', geo: {}, waitUntil: (work) => void work };

const server = createServer(async (incoming, outgoing) => {
  const { method, headers, url } = incoming;
  const body = method === 'GET' ? undefined : await buffer(incoming);
  const request = new globalThis.Request(process.env.SITE_URL + url, { method, headers, body });
  const response = await handler(request, context);
  outgoing.writeHead(response?.status ?? 204, [...(response?.headers ?? [])].flat());
  outgoing.end(await response?.bytes());
});
server.listen(0, '127.0.0.1', () => process.send(server.address().port));
