import { html } from 'hono/html';
import type { Block, Letter, Row } from './letter.ts';

export interface Letterhead {
  storeName: string;
  siteUrl: string;
}

type Markup = ReturnType<typeof html>;

// Mail programs drop style sheets, so every style is inline.
const FONT = "font-family:-apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif";
const PARAGRAPH = 'margin:0 0 16px;font-size:16px;line-height:24px';
const SMALL = 'margin:0 0 16px;font-size:14px;line-height:20px;color:#5e5a6e';
const CELL = 'padding:10px 0;border-top:1px solid #e4e2eb;font-size:14px';
const QUOTE = `${PARAGRAPH};padding:16px;border-radius:8px;background:#f2f1f6;white-space:pre-wrap`;
const BUTTON =
  'display:inline-block;padding:12px 20px;border-radius:8px;background:#7748ea;color:#fff;font-weight:600;text-decoration:none';

function rowHtml({ label, value, strong }: Row): Markup {
  const style = `${CELL};font-weight:${strong ? 700 : 400}`;
  return html`<tr>
    <td style="${style}">${label}</td>
    <td style="${style};padding-left:16px;text-align:right">${value}</td>
  </tr>`;
}

function blockHtml(block: Block, siteUrl: string): Markup {
  if ('text' in block) return html`<p style="${PARAGRAPH}">${block.text}</p>`;
  if ('note' in block) return html`<p style="${SMALL}">${block.note}</p>`;
  if ('quote' in block) return html`<div style="${QUOTE}">${block.quote}</div>`;
  if ('rows' in block) {
    return html`<table style="width:100%;margin:0 0 16px;border-collapse:collapse">
      ${block.rows.map(rowHtml)}
    </table>`;
  }
  return html`<p style="margin:24px 0">
    <a href="${siteUrl + block.path}" style="${BUTTON}">${block.button}</a>
  </p>`;
}

function blockText(block: Block, siteUrl: string): string {
  if ('text' in block) return block.text;
  if ('note' in block) return block.note;
  if ('quote' in block) return block.quote;
  if ('rows' in block) return block.rows.map(({ label, value }) => `${label}: ${value}`).join('\n');
  return `${block.button}:\n${siteUrl}${block.path}`;
}

export async function layOut(
  { subject, blocks, unsubscribe }: Letter,
  { storeName, siteUrl }: Letterhead,
): Promise<{ text: string; html: string }> {
  const wayOut = unsubscribe && siteUrl + unsubscribe.page;
  const page = await html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${subject}</title>
      </head>
      <body style="margin:0;padding:32px 16px;background:#fafafc;color:#17151f;${FONT}">
        <div style="max-width:560px;margin:0 auto;overflow-wrap:anywhere">
          <p style="${PARAGRAPH};font-weight:700">${storeName}</p>
          <div
            style="padding:32px 24px 16px;border:1px solid #e4e2eb;border-radius:12px;background:#fff"
          >
            <h1 style="margin:0 0 16px;font-size:20px;line-height:28px">${subject}</h1>
            ${blocks.map((block) => blockHtml(block, siteUrl))}
          </div>
          <p style="${SMALL};margin-top:16px">Sent by ${storeName}, ${new URL(siteUrl).host}</p>
          ${wayOut && html`<p style="${SMALL}"><a href="${wayOut}" style="color:inherit">Unsubscribe</a></p>`}
        </div>
      </body>
    </html>`;
  const paragraphs = [...blocks.map((block) => blockText(block, siteUrl)), storeName];
  if (wayOut) paragraphs.push(`Unsubscribe:\n${wayOut}`);
  return { text: `${paragraphs.join('\n\n')}\n`, html: page.toString() };
}
