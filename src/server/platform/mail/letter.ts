export interface Row {
  label: string;
  value: string;
  strong?: boolean;
}

/** Every string here is plain text. The layout escapes it. */
export type Block =
  | { text: string }
  | { note: string }
  | { quote: string }
  | { rows: Row[] }
  | { button: string; path: string };

/** A message, before it is laid out in the store's name. */
export interface Letter {
  to: string;
  replyTo?: { name: string; address: string };
  subject: string;
  blocks: Block[];
  /** For mail that its reader may decline: the paths of a page, and of the one-click POST. */
  unsubscribe?: { page: string; oneClick: string };
}
