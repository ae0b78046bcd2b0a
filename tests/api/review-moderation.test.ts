import { expect, test } from 'vitest';
import { store } from '#tests/support/shared-backend.ts';
import { publishScript } from '#tests/support/store-data.ts';
import { admin, ownerOf, shownReviews } from './review-steps.ts';

async function reviewed(stars: number, body: string) {
  const script = await publishScript(store);
  const owner = await ownerOf(script.id);
  const { id } = (await owner.write(stars, body)).data.review;
  return { script, owner, path: `/admin/reviews/${id}` };
}

test('the seller is mailed a new review, and its author the first reply, each once', async () => {
  const { script, owner, path } = await reviewed(2, '<i>Slow</i>');
  await owner.write(3, 'Less slow');
  const [seller] = await store.query('select seller_address() as address');
  const news = await store.mailTo(String(seller?.address), new RegExp(`review of ${script.name}`));
  expect(news).toMatchObject([{ text: expect.stringContaining('<i>Slow</i>') }]);
  expect(news[0]?.html).not.toContain('<i>');

  await admin(`PUT ${path}/reply`, { reply: 'Try 2.0' });
  await admin(`DELETE ${path}/reply`);
  expect((await shownReviews(script.id)).reviews).toMatchObject([{ reply: null }]);
  await admin(`PUT ${path}/reply`, { reply: 'Try 2.1', stars: 5, body: 'Superb' });
  expect((await shownReviews(script.id)).reviews).toMatchObject([
    { stars: 3, body: 'Less slow', reply: 'Try 2.1' },
  ]);
  expect(await store.mailTo(owner.email, /replied/)).toMatchObject([
    { text: expect.stringContaining('Try 2.0') },
  ]);
  await expect(admin(`PUT ${path}/reply`, { reply: ' ' })).rejects.toThrow('Reply is required');
});

test('a review that is written again keeps its reply and date, and waits for an answer', async () => {
  const { script, owner, path } = await reviewed(1, 'Broken');
  const { created_at } = await admin(`PUT ${path}/reply`, { reply: 'It is not' });
  const unanswered = async () =>
    (await admin(`GET /admin/reviews?script=${script.id}&status=unanswered`)).reviews;
  expect(await unanswered()).toEqual([]);

  await owner.remove();
  const { review } = (await owner.write(1, 'Still broken')).data;
  expect(review).toMatchObject({ reply: 'It is not', created_at, edited_at: expect.any(String) });
  expect(await unanswered()).toHaveLength(1);
  await admin(`PUT /admin/reviews/${review.id}/reply`, { reply: 'It is not' });
  expect(await unanswered()).toEqual([]);
  await owner.write(2, 'Half broken');
  expect(await unanswered()).toHaveLength(1);

  const [seller] = await store.query('select seller_address() as address');
  const subject = new RegExp(`review of ${script.name}`);
  expect(await store.mailTo(String(seller?.address), subject)).toHaveLength(1);
  expect(await store.mailTo(owner.email, subject)).toHaveLength(1);
});

test('a hidden review stays hidden through an edit and a rewrite, until it is shown', async () => {
  const { script, owner, path } = await reviewed(1, 'Spam');
  await expect(admin(`PUT ${path}/hidden`, {})).rejects.toThrow('Reason is required');
  await admin(`PUT ${path}/hidden`, { reason: 'An advert' });
  const hidden = { rating: 0, review_count: 0, hidden_count: 1, reviews: [] };
  expect(await shownReviews(script.id)).toMatchObject(hidden);
  expect(await admin('GET /admin/site')).toMatchObject({ hasWaitingEdits: true });

  expect((await owner.write(2, 'More spam')).data.hidden_reason).toBe('An advert');
  expect((await owner.remove()).data).toMatchObject({ review: null, hidden_reason: 'An advert' });
  const { review } = (await owner.write(4, 'Honest')).data;
  expect(await shownReviews(script.id)).toMatchObject(hidden);

  await admin(`DELETE /admin/reviews/${review.id}/hidden`);
  expect(await shownReviews(script.id)).toMatchObject({ rating: 4, hidden_count: 0 });
  await owner.remove();
  expect((await owner.write(5)).data.hidden_reason).toBeNull();
});

test("the audit log keeps the seller's reason, and none of the author's words", async () => {
  const { owner, path } = await reviewed(1, 'Private');
  await admin(`PUT ${path}/hidden`, { reason: 'A licence key' });
  const { id } = (await owner.read()).review;
  expect(await store.query('select after from audit_log where subject_id = $1', [id])).toEqual([
    { after: { hidden_reason: 'A licence key' } },
  ]);

  await admin(`PUT ${path}/reply`, { reply: `Sorry, ${owner.username}` });
  const entries = await store.query('select after from audit_log where subject_id = $1', [id]);
  expect(entries).toHaveLength(2);
  expect(JSON.stringify(entries)).not.toContain('Sorry');
});

test("the seller's list filters by script, stars and state, and is paged", async () => {
  const { script, path } = await reviewed(1, 'Hidden');
  await admin(`PUT ${path}/hidden`, { reason: 'Abuse' });
  await (await ownerOf(script.id)).write(5, 'Waiting');
  await (await ownerOf(script.id)).write(5);
  async function listed(query: string) {
    const { reviews } = await admin(`GET /admin/reviews?script=${script.id}&${query}`);
    return reviews.map(({ body }: { body: string }) => body);
  }

  expect(await listed('stars=&status=')).toEqual(['', 'Waiting', 'Hidden']);
  expect(await listed('stars=5')).toEqual(['', 'Waiting']);
  expect(await listed('status=unanswered')).toEqual(['Waiting']);
  expect(await listed('status=hidden')).toEqual(['Hidden']);
  expect(await listed('limit=2&page=2')).toEqual(['Hidden']);
  await expect(listed('stars=6')).rejects.toThrow('stars must be from 1 to 5');
});
