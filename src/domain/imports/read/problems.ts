/** The whole file cannot be read. */
export class BadFile extends Error {}

/** One row cannot be read. The others still are. */
export class BadRow extends Error {}

const SHOWN_LENGTH = 60;

/** A cell as a message shows it: short, on one line, and with nothing that a terminal obeys. */
export function quoted(value: string): string {
  const shown = value.slice(0, SHOWN_LENGTH).replace(/\p{Cc}/gu, ' ');
  return `"${shown.toWellFormed()}${value.length > SHOWN_LENGTH ? '…' : ''}"`;
}
