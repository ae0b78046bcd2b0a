import { expect, test } from 'vitest';
import { store } from '#tests/support/shared-backend.ts';
import { buy, createBuyer, publishScript } from '#tests/support/store-data.ts';
import { admin, ownerOf, shownReviews } from './review-steps.ts';

const NO_WAIT = { REBUILD_QUIET_SECONDS: '0', REBUILD_MONTHLY_CAP: '1000' };

test('an owner writes, edits and deletes one review, and the stars follow', async () => {
  const { id, version } = await publishScript(store);
  const [first, second] = await Promise.all([ownerOf(id), ownerOf(id)]);
  const script = async () => (await store.call(`GET /scripts/${id}`)).data;
  expect(await script()).toMatchObject({ rating: 0, review_count: 0 });
  expect(await first.read()).toMatchObject({ review: null, obstacle: null });

  expect((await first.write(5, '  <b>Good</b> ')).status).toBe(201);
  await second.write(2);
  expect(await script()).toMatchObject({ rating: 3.5, review_count: 2 });
  expect((await script()).latest_reviews.reviews).toMatchObject([
    { author: second.username, stars: 2, body: '' },
    { author: first.username, stars: 5, body: '<b>Good</b>', version, ownership: 'owner' },
  ]);

  expect((await first.write(5, '<b>Good</b>')).data.review.edited_at).toBeNull();
  const edit = await first.write(4, 'Fair');
  expect(edit).toMatchObject({ status: 200, data: { review: { edited_at: expect.any(String) } } });
  expect(await script()).toMatchObject({ rating: 3, review_count: 2 });

  await second.remove();
  expect(await script()).toMatchObject({ rating: 4, review_count: 1 });
  expect(await second.remove()).toMatchObject({ code: 'not_found' });
});

test('a review names the version that its author downloaded', async () => {
  const { id, version } = await publishScript(store);
  const owner = await ownerOf(id);
  const headers = { accept: 'application/json' };
  await store.call(`GET /download/script/${id}`, { token: owner.token, headers });
  await admin(`PUT /scripts/${id}`, { version: '9.0.0' });
  expect((await owner.write(4)).data.review.version).toBe(version);
  expect((await (await ownerOf(id)).write(4)).data.review.version).toBe('9.0.0');
});

test('someone without a licence cannot review, nor can an admin with one', async () => {
  const { id } = await publishScript(store);
  const call = { token: (await createBuyer(store)).token, body: { stars: 5 } };
  expect(await store.call(`PUT /user/scripts/${id}/review`, call)).toMatchObject({
    code: 'not_owned',
  });

  const staff = await ownerOf(id, { role: 'admin' });
  expect(await staff.write(5)).toMatchObject({ code: 'forbidden' });
  expect(await staff.read()).toMatchObject({ review: null, obstacle: 'admin' });
});

test('bad stars and overlong text are refused, and so is a twenty-first save in an hour', async () => {
  const owner = await ownerOf((await publishScript(store)).id);
  for (const stars of [0, 6, 4.5, '5', undefined]) {
    expect((await owner.write(stars)).message).toContain('from one to five stars');
  }
  expect((await owner.write(5, 'x'.repeat(2001))).message).toContain('at most 2000 characters');
  for (let save = 0; save < 20; save += 1) await owner.write(5, `Edit ${save}`);
  expect(await owner.write(1)).toMatchObject({ code: 'rate_limited' });
  expect((await owner.read()).review).toMatchObject({ stars: 5, body: 'Edit 19' });
});

test('saves that race leave one review for each owner, and the right totals', async () => {
  const { id } = await publishScript(store);
  const owners = await Promise.all([ownerOf(id), ownerOf(id)]);
  const replies = await Promise.all(
    owners.flatMap((owner) => [1, 2, 3, 4, 5].map((stars) => owner.write(stars))),
  );
  expect(replies.filter(({ success }) => !success)).toEqual([]);
  expect(replies.filter(({ status }) => status === 201)).toHaveLength(2);
  const { reviews, rating, review_count } = await shownReviews(id);
  expect([reviews.length, review_count]).toEqual([2, 2]);
  expect(rating).toBe((reviews[0].stars + reviews[1].stars) / 2);
});

test('a refund marks a review but leaves it counted, until its author buys again', async () => {
  const { id } = await publishScript(store);
  const owner = await ownerOf(id);
  await owner.write(1, 'Broken');
  await admin(`POST /admin/purchases/${owner.orderId}/refunds`, {});
  const refunded = { rating: 1, reviews: [{ body: 'Broken', ownership: 'refunded' }] };
  expect(await shownReviews(id)).toMatchObject(refunded);
  expect(await owner.write(2)).toMatchObject({ code: 'not_owned' });

  await buy(store, owner, [id]);
  expect((await owner.read()).review.ownership).toBe('owner');
});

test('revoking a licence does not remove a review, but its author still can', async () => {
  const { id } = await publishScript(store);
  const owner = await ownerOf(id);
  await owner.write(2);
  const [licence] = await store.query('select id from licences where user_id = $1', [owner.id]);
  await admin(`DELETE /admin/users/${owner.id}/licences/${String(licence?.id)}`);
  expect((await shownReviews(id)).reviews).toMatchObject([{ ownership: 'ended' }]);
  expect((await owner.remove()).data).toMatchObject({ review: null, obstacle: 'no_licence' });
});

test("a person's reviews are exported, and erased with them", async () => {
  const { id } = await publishScript(store);
  const [leaver, other] = await Promise.all([ownerOf(id), ownerOf(id)]);
  await Promise.all([leaver.write(1, 'Mine'), other.write(5)]);
  const [exported] = await store.query('select export_personal_data($1) as data', [leaver.id]);
  expect(exported).toMatchObject({ data: { reviews: [{ script_id: id, body: 'Mine' }] } });

  await store.query('update site_state set requested_revision = revision');
  await admin(`DELETE /admin/users/${leaver.id}`);
  expect(await admin('GET /admin/site')).toMatchObject({ hasWaitingEdits: true });
  const left = { rating: 5, review_count: 1, reviews: [{ author: other.username }] };
  expect(await shownReviews(id)).toMatchObject(left);
});

test('older reviews follow without a gap, even when one is deleted between pages', async () => {
  const { id } = await publishScript(store, { price: 0 });
  const owners = await Promise.all(Array.from({ length: 12 }, () => ownerOf(id)));
  for (const [place, owner] of owners.entries()) await owner.write(3, String(place));
  const first = await shownReviews(id);
  expect([first.reviews.length, first.has_more]).toEqual([10, true]);

  await owners[2]?.remove();
  const last = first.reviews.at(-1);
  expect(await shownReviews(id, `?before=${last.created_at}&before_id=${last.id}`)).toMatchObject({
    reviews: [{ body: '1' }, { body: '0' }],
    has_more: false,
  });

  await admin(`PUT /scripts/${id}`, { status: 'inactive' });
  expect((await store.call(`GET /scripts/${id}/reviews`)).status).toBe(404);
});

test("a review, and its author's new name, reach open pages and leave the script unedited", async () => {
  const { id, updated_at } = await publishScript(store);
  const owner = await ownerOf(id);
  const since = async (revision: number) =>
    (await store.call(`GET /catalogue/changes?since=${revision}`)).data;
  const { revision } = await since(0);
  await owner.write(4);
  const changes = await since(revision);
  expect(changes.scripts).toMatchObject([{ id, rating: 4, review_count: 1, updated_at }]);

  await store.query("update profiles set username = username || '2' where id = $1", [owner.id]);
  expect((await since(changes.revision)).scripts).toMatchObject([{ id }]);
});

test('reviews get a rebuild only after a week, and never from the second half of the cap', async () => {
  const owner = await ownerOf((await publishScript(store)).id);
  await store.idle();
  await store.runJobs(NO_WAIT);
  const before = store.builds();
  await owner.write(4);
  await owner.remove();
  await owner.write(5);
  await store.idle();
  await store.runJobs(NO_WAIT);
  expect(await admin('GET /admin/site')).toMatchObject({ hasWaitingEdits: false });

  await store.query("update site_builds set requested_at = now() - interval '40 days'");
  await store.runJobs({ ...NO_WAIT, REBUILD_MONTHLY_CAP: '1' });
  expect(store.builds()).toBe(before);
  await store.runJobs(NO_WAIT);
  expect(store.builds()).toBe(before + 1);
});
