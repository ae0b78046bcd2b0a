const UTF8_MARK = '\xEF\xBB\xBF';
const CHUNK = 8192;

/** One character for each byte, which is how Lua sees a file, whatever its encoding. */
export function byteText(bytes: Uint8Array): string {
  const parts: string[] = [];
  for (let at = 0; at < bytes.length; at += CHUNK) {
    parts.push(Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + CHUNK)) as string);
  }
  return parts.join('');
}

export const hasMark = (text: string): boolean => text.startsWith(UTF8_MARK);

export const withoutMark = (text: string): string =>
  hasMark(text) ? text.slice(UTF8_MARK.length) : text;

/** UTF-8 if the bytes are that, and otherwise the Windows encoding that most editors fall back on. */
export function readable(text: string): string {
  if (!/[\x80-\xFF]/.test(text)) return text;
  const bytes = Uint8Array.from(text, (character) => character.charCodeAt(0));
  const decoded = new TextDecoder().decode(bytes);
  return decoded.includes('\uFFFD') ? new TextDecoder('windows-1252').decode(bytes) : decoded;
}

/** Safe to print on a terminal and to store: PostgreSQL takes no NUL or half a character. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}]/gu, ' ');
}

export function lineAt(text: string, index: number): number {
  return text.slice(0, index).split('\n').length;
}
