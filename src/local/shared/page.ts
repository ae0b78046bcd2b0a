import { html, raw } from 'hono/html';

/** The result of an `html` template, in which every interpolated string is escaped. */
export type Markup = ReturnType<typeof html>;

interface Page {
  /** The name of the stand-in that serves the page. */
  tool: string;
  notice: string;
  title: string;
  styles: string;
  body: Markup;
  status?: number;
}

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-src 'self'";

const BASE_STYLES = `
  :root {
    --surface: #ffffff; --raised: #f2f1f6; --divider: #e4e2eb; --control: #8a8599;
    --muted: #5e5a6e; --primary: #7748ea; --link: #5b2fcb; --warning: #8a5a00; --danger: #be2a33;
  }
  * { box-sizing: border-box; }
  body { margin: 0; background: #fafafc; color: #17151f; font: 16px/1.5 system-ui, sans-serif; }
  body > header {
    display: flex; flex-wrap: wrap; gap: 0 16px; justify-content: space-between; padding: 12px 16px;
    background: var(--surface); border-bottom: 1px solid var(--divider); font-size: 14px;
  }
  body > header span { color: var(--warning); }
  main { margin: 0 auto; padding: 32px 16px; overflow-wrap: anywhere; }
  h1 { margin: 0; font-size: 24px; line-height: 1.25; }
  h2 { margin: 24px 0 8px; font-size: 14px; }
  p { margin: 8px 0 0; }
  a { color: var(--link); }
  :focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
  .card { background: var(--surface); border: 1px solid var(--divider); border-radius: 12px; }
  .muted { color: var(--muted); font-size: 14px; }
`;

/** A complete page, without scripts or outside resources, for one of the local stand-ins. */
export async function pageResponse(page: Page): Promise<Response> {
  const document = await html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${page.title} · ${page.tool}</title>
        <link rel="icon" href="data:," />
        ${raw(`<style>${BASE_STYLES}${page.styles}</style>`)}
      </head>
      <body>
        <header><strong>${page.tool}</strong><span>${page.notice}</span></header>
        <main>${page.body}</main>
      </body>
    </html>`;
  return new Response(document.toString(), {
    status: page.status ?? 200,
    headers: {
      'Content-Type': 'text/html; charset=utf-8',
      'Content-Security-Policy': POLICY,
      'Cache-Control': 'no-store',
    },
  });
}
