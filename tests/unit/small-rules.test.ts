import { expect, test } from 'vitest';
import { parseVideo } from '#domain/catalogue/video.ts';
import { ApiFailure } from '#web/api/api-failure.ts';
import { isRepeatable, isTransient } from '#web/api/call-rules.ts';
import { pageNumbers } from '#web/ui/page-numbers.ts';

const YOUTUBE = 'https://www.youtube-nocookie.com/embed/abc_12-3';

test.each([
  ['https://www.youtube.com/watch?v=abc_12-3&t=4', YOUTUBE],
  ['https://www.youtube.com/embed/abc_12-3', YOUTUBE],
  ['https://youtu.be/abc_12-3', YOUTUBE],
  ['https://vimeo.com/123/key', 'https://player.vimeo.com/video/123?h=key'],
  ['https://youtube.com.example/watch?v=abc', undefined],
])('the video at %s is played from %s', (link, embedUrl) => {
  expect(parseVideo(link)?.embedUrl).toBe(embedUrl);
});

test('page numbers keep the ends and the neighbours, with a gap for the rest', () => {
  expect(pageNumbers(5, 9)).toEqual([1, 'gap', 4, 5, 6, 'gap', 9]);
  expect(pageNumbers(1, 3)).toEqual([1, 2, 3]);
});

test('a read is retried, and a write only under an idempotency key', () => {
  const id = 'POST /stripe-checkout/create-session';
  expect(isRepeatable({ id: 'GET /scripts' })).toBe(true);
  expect(isRepeatable({ id, body: {} })).toBe(false);
  expect(isRepeatable({ id, body: { idempotencyKey: 'key' } })).toBe(true);
});

test.each([
  [0, true],
  [404, false],
  [429, false],
  [503, true],
])('a failure with status %i is worth retrying: %s', (status, expected) => {
  expect(isTransient(new ApiFailure({ code: 'bad_reply', status, message: '' }))).toBe(expected);
});
