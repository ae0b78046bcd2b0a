import { html } from 'hono/html';
import { type Markup, pageResponse } from '../shared/page.ts';
import type { Person, Role } from './community.ts';

export const USERNAME = '[a-z0-9_.]{2,32}';

const STYLES = `
  main { max-width: 640px; }
  .card { margin-top: 16px; padding: 16px; }
  label { display: block; margin-bottom: 16px; }
  input[type='text'] {
    display: block; width: 100%; margin-top: 4px; padding: 8px 12px; font: inherit;
    border: 1px solid var(--control); border-radius: 8px;
  }
  button {
    padding: 8px 16px; font: inherit; font-size: 14px; cursor: pointer; white-space: nowrap;
    background: var(--surface); border: 1px solid var(--control); border-radius: 8px;
  }
  button[value='allow'] { background: var(--primary); border-color: var(--primary); color: #ffffff; }
  ul { margin: 0; padding: 0; list-style: none; }
  li { display: flex; gap: 16px; align-items: center; justify-content: space-between; }
`;

function page(title: string, body: Markup, status?: number): Promise<Response> {
  return pageResponse({
    tool: 'Discord stand-in',
    notice: 'Simulated. Nothing here reaches Discord.',
    styles: STYLES,
    title,
    status,
    body: html`<h1>${title}</h1>
      ${body}`,
  });
}

export function noticePage(title: string, status?: number): Promise<Response> {
  return page(title, html`<p><a href="/">See the server's members</a></p>`, status);
}

export function consentPage(): Promise<Response> {
  return page(
    'The store wants to know your username',
    html`<p class="muted">Any name will do. A new one makes a new account.</p>
      <form method="post" class="card">
        <label>
          Username
          <input
            type="text"
            name="username"
            value="demo_player"
            required
            pattern="${USERNAME}"
            title="2 to 32 small letters, digits, dots or underscores"
          />
        </label>
        <label><input type="checkbox" name="join" checked /> Join the server too</label>
        <button name="choice" value="allow">Authorize</button>
        <button name="choice" value="deny" formnovalidate>Cancel</button>
      </form>`,
  );
}

function personRow({ id, username, roles }: Person, all: Role[]): Markup {
  const names = all.filter((role) => roles?.includes(role.id)).map(({ name }) => name);
  return html`<li class="card">
    <div>
      <strong>${username}</strong>
      <p class="muted">${roles ? names.join(', ') || 'No roles' : 'Not in the server'}</p>
    </div>
    <form method="post" action="/people/${id}/${roles ? 'leave' : 'join'}">
      <button>${roles ? 'Leave' : 'Join'}</button>
    </form>
  </li>`;
}

export function membersPage(people: Person[], roles: Role[]): Promise<Response> {
  const highestFirst = roles.toSorted((a, b) => b.position - a.position);
  return page(
    'Members and their roles',
    html`<ul>
      ${people.map((person) => personRow(person, highestFirst))}
    </ul>`,
  );
}
