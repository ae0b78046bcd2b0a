import { expect, type Page } from '@playwright/test';

export * from './store-data.ts';

/** Signs the page's browser in without the form. Call it before visiting the page under test. */
export async function signIn(page: Page, { email, password }: { email: string; password: string }) {
  const response = await page.request.post('/api/auth/login', { data: { email, password } });
  await expect(response).toBeOK();
  const { data } = await response.json();
  await page.goto('/robots.txt');
  await page.evaluate(({ token, user }) => {
    localStorage.setItem('authToken', token);
    localStorage.setItem('userData', JSON.stringify(user));
  }, data);
}
