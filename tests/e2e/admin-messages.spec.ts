import { dataFrom } from '#tests/support/api-client.ts';
import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { adminAccount, signIn, unique } from '#tests/support/e2e-data.ts';

test('a message leads from the dashboard to a reply, is marked, then deleted', async ({
  page,
  store,
}) => {
  const subject = `${unique('Question')} & more?`;
  const message = 'Does <b>this</b> run on my server?';
  const body = { name: 'Ada', email: 'ada?bcc=x@example.com', subject, message };
  await dataFrom(store.url, 'POST /contact', { body });
  await signIn(page, await adminAccount(store));
  await page.goto('/admin');
  await page.getByRole('link', { name: /\d+ unanswered message/ }).click();

  const card = page.getByRole('article', { name: subject });
  await expect(card).toContainText(message);
  await expectAccessible(page);
  const reply = new URL(
    String(await card.getByRole('link', { name: 'Reply' }).getAttribute('href')),
  );
  expect(decodeURIComponent(reply.pathname)).toBe(body.email);
  expect(Object.fromEntries(reply.searchParams)).toEqual({
    subject: `Re: ${subject}`,
    body: expect.stringContaining(`> ${message}`),
  });

  await card.getByRole('button', { name: 'Mark as Answered' }).click();
  await expect(card).toHaveCount(0);
  await page.getByRole('button', { name: 'Answered', exact: true }).click();
  await expect(page).toHaveURL('/admin/messages?status=answered');
  await card.getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('Message deleted')).toBeVisible();
  await expect(card).toHaveCount(0);
});
