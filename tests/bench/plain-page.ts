import { hash } from 'node:crypto';
import sharp from 'sharp';
import { openListener } from '#local/front/listener.ts';

const PICTURE_BYTES = 40_000;
const NOISE_SIDE = 64;

const HTML = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>A script</title>
<link rel="icon" href="data:,">
<style>body { margin: 1rem; font: 1rem/1.5 system-ui } img { width: 100%; height: auto }</style>
<h1>A script</h1>
<img src="/picture.webp" width="800" height="800" alt="" fetchpriority="high">
<p>${'It comes with its source code, a guide and every later release. '.repeat(6)}</p>
</html>`;

/** Enlarged noise, the same each time, at the best quality that fits a product photo's weight. */
async function makePicture() {
  const noise = hash('shake256', 'picture', {
    outputEncoding: 'buffer',
    outputLength: NOISE_SIDE ** 2 * 3,
  });
  const raw = { width: NOISE_SIDE, height: NOISE_SIDE, channels: 3 } as const;
  for (let quality = 60; quality > 0; quality -= 2) {
    const picture = await sharp(noise, { raw }).resize(800).blur(4).webp({ quality }).toBuffer();
    if (picture.length <= PICTURE_BYTES) return picture;
  }
  throw new Error('The picture does not fit its weight at any quality.');
}

/** The least that a product page can be: a heading, a picture and some text. */
export async function servePlainPage() {
  const picture = await makePicture();
  const listener = await openListener(0);
  listener.serve(({ url }) =>
    url.endsWith('.webp')
      ? new Response(picture, { headers: { 'content-type': 'image/webp' } })
      : new Response(HTML, { headers: { 'content-type': 'text/html' } }),
  );
  return {
    url: `http://localhost:${listener.port}/`,
    [Symbol.dispose]: () => listener[Symbol.dispose](),
  };
}
