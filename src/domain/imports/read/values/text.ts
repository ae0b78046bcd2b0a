import { decodeHTMLStrict } from 'entities';
import { emailAddress } from '../../../api/fields.ts';
import { MAXIMUM_NAME_LENGTH } from '../limits.ts';
import { BadRow, quoted } from '../problems.ts';

const COLOUR_CODES = /\p{Cc}\[[\d;]*m/gu;
const INVISIBLE = /[^\P{Cc}\s]|[\u200B\uFEFF]/gu;
const PLACEHOLDER = /^(?:#(?:N\/A|[A-Z/0]+[!?])|n\/a|null|-)$/i;
const email = emailAddress();

/** Text that the database can hold, without the apostrophe that exports put before a formula. */
export function cleanText(cell: string): string {
  return cell
    .replace(COLOUR_CODES, '')
    .replace(INVISIBLE, '')
    .replace(/^'(?=[=+@-])/, '')
    .normalize()
    .trim();
}

export function cleanName(cell: string): string {
  return cleanText(cell).replace(/\s+/g, ' ');
}

/** WordPress keeps names as HTML, such as `Cops &amp; Robbers`. */
export function fromHtml(cell: string): string {
  return decodeHTMLStrict(cell);
}

function refuseDamaged(value: string): void {
  if (value.includes('\uFFFD')) {
    throw new BadRow(`${quoted(value)} has a damaged character. Save the file as "CSV UTF-8".`);
  }
}

export function readProductName(cell: string): string {
  const name = cleanName(cell);
  if (name === '' || PLACEHOLDER.test(name)) throw new BadRow('The product has no name.');
  if (name.length > MAXIMUM_NAME_LENGTH) {
    throw new BadRow(`The name ${quoted(name)} has more than ${MAXIMUM_NAME_LENGTH} characters.`);
  }
  refuseDamaged(name);
  return name;
}

export function readBuyerName(cell: string): string | null {
  return cleanName(cell).slice(0, MAXIMUM_NAME_LENGTH).toWellFormed() || null;
}

export function readEmail(cell: string): string {
  const text = cleanText(cell);
  if (text === '') throw new BadRow('There is no e-mail address.');
  const address = /^[^<@]*<([^<>]+)>$/.exec(text)?.[1] ?? text.replace(/^mailto:/i, '');
  const { data } = email.safeParse(address);
  if (data === undefined) throw new BadRow(`${quoted(text)} is not an e-mail address.`);
  refuseDamaged(data);
  return data;
}

/** Spreadsheets round longer numbers, after which different ids look alike. */
const LARGEST_EXACT_ID = 1e11;

/** An id, spelled the same whether or not a spreadsheet has taken it for a number. */
export function readId(cell: string): string | null {
  const id = cleanName(cell).replace(/^#(?=\d)/, '');
  if (id === '' || id.length > MAXIMUM_NAME_LENGTH || PLACEHOLDER.test(id)) return null;
  if (/^\d+(?:[.,]\d+)?e\+\d+$/i.test(id)) {
    const value = Number(id.replace(',', '.'));
    return value < LARGEST_EXACT_ID ? String(value) : null;
  }
  if (/^\d{1,3}(?:[., ]\d{3})+$/.test(id)) return id.replace(/\D/g, '');
  return /^\d+(?:[.,]0+)?$/.test(id) ? id.replace(/^0+(?=\d)|[.,]0+$/g, '') : id;
}
