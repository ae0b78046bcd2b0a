import { headerKey, type Table } from '../file/table.ts';
import type { Field, Mapping } from '../types.ts';
import { amountReadings } from '../values/amounts.ts';
import { parseStatus, parseTestMode } from '../values/flags.ts';
import { parseTimeOfDay } from '../values/times.ts';

/** Patterns for a header's key, the surest first. */
type Clues = Partial<Record<Field, string[]>>;

const BUYER = '(buyer|customer|client|user|billing|payer|purchaser|contact)';
const ORDER = '(order|purchase|sale|payment|transaction|txn|invoice)';
const ITEM =
  '(product|item|lineitem|package|script|resource|download|produkt|artikel|produit|producto|produto)';
const PRICE = `(${ITEM}|unit|regular|list|sale|purchase)?price|cost|preis|prix|precio|preco|prijs`;

const SALE_CLUES: Clues = {
  email: [`${BUYER}?e?mail(address|adresse)?(billing)?|courriel|correo`, '.*email.*'],
  product: [`${ITEM}s?(names?|title)`, `${ITEM}s?(purchased|bought)?`, 'title|purchased|bought'],
  amount: [
    '(amount|total|price)paid|paid(amount|total|price)',
    `(${ORDER}|gross|grand|total)?(amount|total|totalprice)|betrag|montant|importe|valor|bedrag`,
    PRICE,
    'paid|gross|revenue|netsales',
  ],
  date: [
    `${ORDER}?date(time)?|date(of)?${ORDER}|(kauf|bestell)?datum|fecha|data`,
    '(paid|purchased|sold|ordered|bought)(at|on|date)|date(paid|purchased|sold)',
    `created(at|on|date)?|datecreated|timestamp|when|${ORDER}?time`,
  ],
  time: [`${ORDER}?time|uhrzeit|heure|hora`],
  status: [
    '(payment|financial|zahlungs)status',
    `${ORDER}?status|bestellstatus|statut|estado`,
    'paid|state|type',
  ],
  refunded: [
    'fullyrefunded',
    '(is)?refund(ed)?|erstattet|rembourse|reembolsado',
    'refund(ed)?amount|amountrefunded|refunds',
    'refunded(at|on)|refund(ed)?date|daterefunded|erstattetam',
  ],
  disputed: ['(is)?(chargeback|chargedback|disputed?)'],
  test: [`(is)?test(mode|${ORDER})?|sandbox`, '(is)?live(mode)?', 'mode(livetest)?|environment'],
  id: [`${ORDER}(id|number|no)`, `id|${ORDER}`],
  buyer: [`(${BUYER}|full|player)name`, `${BUYER}|name|player|kunde`],
  currency: ['currency(code)?|wahrung|devise|moneda'],
};

const PRODUCT_CLUES: Clues = {
  product: [`${ITEM}(name|title)`, `name|title|${ITEM}|nom|nombre|nome|naam`],
  amount: [`price|regularprice|regularerpreis`, PRICE, 'amount'],
  id: [`${ITEM}?id`, 'sku'],
  status: ['status|published|active|enabled'],
  description: ['description|beschreibung|descripcion'],
  categories: ['category|categories|kategorien?'],
};

const isAmount = (cell: string): boolean => amountReadings(cell).size > 0;
const isStatus = (cell: string): boolean => parseStatus(cell) !== null;

/** Headers that mean different things in different files are believed only if a cell agrees. */
const PROOFS: Partial<Record<`${Field}:${string}`, (cell: string) => boolean>> = {
  'amount:paid': isAmount,
  'status:paid': isStatus,
  'status:state': isStatus,
  'status:type': isStatus,
  'test:mode': (cell) => parseTestMode(cell) !== null,
  'time:time': (cell) => parseTimeOfDay(cell) !== null,
};

/** A wrong guess at one of these would give away a script, or misstate a sale. */
const DECISIVE: Field[] = ['email', 'product', 'amount', 'date', 'status', 'refunded'];
const SAMPLE_ROWS = 50;

const whole = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`);
const FAMILIAR = whole(
  [SALE_CLUES, PRODUCT_CLUES].flatMap((clues) => Object.values(clues).flat()).join('|'),
);
const ABOUT_ORDERS = whole(`${ORDER}(id|number|no|date)|${BUYER}(name)?|player`);

function withoutUnit(key: string): string {
  return key.replace(/(?<=.)(?:\$|usd|(?<!h)eur|gbp|cad|aud|utc)$/, '');
}

export function isFamiliarHeader(key: string): boolean {
  return FAMILIAR.test(withoutUnit(key));
}

export interface Layout {
  holdsSales: boolean;
  mapping: Mapping;
  missing: Field[];
}

function layoutOf(holdsSales: boolean, mapping: Mapping, doubtful: Field[] = []): Layout {
  const needed: Field[] = holdsSales
    ? ['email', 'product', 'amount', 'date']
    : ['product', 'amount'];
  const absent = needed.filter((field) => mapping[field] === undefined);
  return { holdsSales, mapping, missing: [...new Set([...absent, ...doubtful])] };
}

export function givenLayout(mapping: Mapping): Layout {
  return layoutOf(mapping.email !== undefined || mapping.date !== undefined, mapping);
}

function guessWith(clues: Clues, { headers, rows }: Table): [Mapping, doubtful: Field[]] {
  const keys = headers.map((header) => withoutUnit(headerKey(header)));
  const sample = rows.slice(0, SAMPLE_ROWS);
  const mapping: Mapping = {};
  const doubtful: Field[] = [];

  for (const [field, patterns] of Object.entries(clues) as [Field, string[]][]) {
    const fits = (pattern: RegExp, key: string, column: number): boolean => {
      if (!pattern.test(key) || Object.values(mapping).includes(column)) return false;
      const proof = PROOFS[`${field}:${key}`];
      return !proof || sample.some(({ cells }) => cells[column] && proof(cells[column]));
    };
    const [first, second] =
      patterns
        .map(whole)
        .map((pattern) => keys.flatMap((key, column) => (fits(pattern, key, column) ? column : [])))
        .find((columns) => columns.length > 0) ?? [];
    if (second !== undefined && DECISIVE.includes(field)) doubtful.push(field);
    else if (first !== undefined) mapping[field] = first;
  }
  return [mapping, doubtful];
}

/** Picks a column for each field by its header, and leaves a field open where two fit as well. */
export function guessLayout(table: Table): Layout {
  const [asSales, doubtful] = guessWith(SALE_CLUES, table);
  const hasAddresses = table.rows[0]?.cells.some((cell) => /^[^\s@]+@[^\s@/]+$/.test(cell));
  const hasPrices = whole(PRICE).test(withoutUnit(table.keys[asSales.amount ?? -1] ?? ''));
  const holdsSales =
    asSales.email !== undefined ||
    hasAddresses === true ||
    table.keys.some((key) => ABOUT_ORDERS.test(key)) ||
    (asSales.date !== undefined && !hasPrices);
  return holdsSales
    ? layoutOf(true, asSales, doubtful)
    : layoutOf(false, ...guessWith(PRODUCT_CLUES, table));
}
