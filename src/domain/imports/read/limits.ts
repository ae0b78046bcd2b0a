export const MAXIMUM_FILE_MEGABYTES = 100;
export const MAXIMUM_FILE_BYTES = MAXIMUM_FILE_MEGABYTES * 1024 * 1024;
export const MAXIMUM_ROWS = 250_000;
export const MAXIMUM_COLUMNS = 500;
export const MAXIMUM_NAME_LENGTH = 200;
export const MAXIMUM_PRODUCTS_PER_ORDER = 100;

/** How far down the header is looked for, in rows that are not empty. */
export const HEADER_SEARCH_ROWS = 30;

export const TOO_LARGE = `The file is larger than ${MAXIMUM_FILE_MEGABYTES} MB. Export it in parts, by date.`;
