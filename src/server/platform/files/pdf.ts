import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { PDFFont } from '@cantoo/pdf-lib';

// Awaited, so that Netlify's bundler does not load them at every cold start.
const { default: fontkit } = await import('@cantoo/fontkit');
const { PageSizes, PDFDocument, rgb } = await import('@cantoo/pdf-lib');

export interface PdfCell {
  text: string;
  /** A share of the page's width, out of 100. */
  width: number;
  right?: boolean;
}

/** Cells side by side, each wrapped to its width. A long row runs on to the next page. */
export interface PdfRow {
  cells: PdfCell[];
  size?: number;
  bold?: boolean;
  spaceAbove?: number;
  ruleAbove?: boolean;
}

const [PAGE_WIDTH, PAGE_HEIGHT] = PageSizes.A4;
const MARGIN = 56;
const TEXT_WIDTH = PAGE_WIDTH - 2 * MARGIN;
const GUTTER = 8;
const INK = rgb(0.09, 0.08, 0.12);
const RULE = rgb(0.8, 0.79, 0.84);

const require = createRequire(import.meta.url);

function wrap(text: string, fits: (line: string) => boolean): string[] {
  return text.split(/\r?\n/).flatMap((paragraph) => {
    const words = paragraph.replace(/\p{C}/gu, ' ').split(/(?<= )/);
    const lines: string[] = [];
    let line = '';
    for (const piece of words.flatMap((word) => (fits(word) ? [word] : Array.from(word)))) {
      if (line !== '' && !fits((line + piece).trimEnd())) {
        lines.push(line.trimEnd());
        line = '';
      }
      line += piece;
    }
    return [...lines, line];
  });
}

/** The font is embedded, because those built into PDF have no Cyrillic or Greek. */
export async function renderPdf(title: string, rows: PdfRow[]): Promise<Uint8Array> {
  const pdf = await PDFDocument.create();
  pdf.registerFontkit(fontkit);
  pdf.setTitle(title);
  const embed = async (path: string): Promise<PDFFont> =>
    pdf.embedFont(await readFile(path), { subset: true });
  const regular = await embed(require.resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf'));
  const heavy = await embed(require.resolve('dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf'));

  let page = pdf.addPage(PageSizes.A4);
  let y = PAGE_HEIGHT - MARGIN;
  for (const { cells, size = 9.5, bold, spaceAbove = 0, ruleAbove } of rows) {
    const font = bold ? heavy : regular;
    const measure = (line: string) => font.widthOfTextAtSize(line, size);
    let edge = MARGIN;
    const columns = cells.map(({ text, width, right }) => {
      const [left, room] = [edge, (TEXT_WIDTH * width) / 100];
      edge += room;
      const lines = wrap(text, (line) => measure(line) <= room - GUTTER);
      return lines.map((line) => ({ line, x: right ? left + room - measure(line) : left }));
    });

    y -= spaceAbove;
    if (ruleAbove) {
      y -= 8;
      const [start, end] = [
        { x: MARGIN, y },
        { x: MARGIN + TEXT_WIDTH, y },
      ];
      page.drawLine({ start, end, thickness: 0.5, color: RULE });
      y -= 3;
    }
    for (let index = 0; columns.some((lines) => index < lines.length); index += 1) {
      if (y < MARGIN + size * 1.5) {
        page = pdf.addPage(PageSizes.A4);
        y = PAGE_HEIGHT - MARGIN;
      }
      y -= size * 1.5;
      for (const { line, x } of columns.flatMap((lines) => lines[index] ?? [])) {
        page.drawText(line, { x, y, size, font, color: INK });
      }
    }
  }
  return pdf.save();
}
