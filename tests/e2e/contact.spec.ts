import { expect, expectAccessible, test, visit } from '#tests/support/browser.ts';
import { unique } from '#tests/support/e2e-data.ts';

test('the contact form keeps a message through mistakes and a lost connection', async ({
  page,
  store,
  allowFailedRequest,
}) => {
  allowFailedRequest('/api/contact');
  const subject = unique('Question');
  const message = 'Does this run on the framework that my server uses?';
  const field = (name: string) => page.getByRole('textbox', { name, exact: true });
  const send = page.getByRole('button', { name: 'Send Message' });
  const alerts = page.getByRole('main').getByRole('alert');

  await visit(page, `/contact?subject=${subject}`);
  await field('Email').fill('ada@example');
  await field('Message').fill('Too short'.padEnd(30));
  await send.click();
  await expect(alerts).toHaveText([
    'Name is required',
    'Email address is invalid',
    'Message must be at least 20 characters',
  ]);
  await expectAccessible(page);

  await field('Name').fill('Ada');
  await field('Email').fill('ada@example.com');
  await field('Message').fill(message);
  await expect(alerts).toHaveCount(0);
  await page.route('**/api/contact*', (route) => route.abort(), { times: 1 });
  await send.click();
  await expect(alerts).toContainText('Network connection error');

  await send.click();
  await expect(page.getByRole('heading', { name: 'Message Sent!' })).toBeFocused();
  expect((await store.mailTo('@', new RegExp(subject))).text).toContain(message);
});
