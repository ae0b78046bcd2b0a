export const CARD_FIELDS = ['number', 'holder', 'expiry', 'cvv'] as const;
export type CardField = (typeof CARD_FIELDS)[number];
export type CardInput = Record<CardField, string>;

export interface CardProblem {
  field: CardField;
  code: string;
  message: string;
}

export const digitsOf = (text: string): string => text.replaceAll(/\D/g, '');

/** What each field shows for what was typed or pasted. */
export const FORMATS: Record<CardField, (text: string) => string> = {
  number: (text) =>
    digitsOf(text)
      .slice(0, 16)
      .replaceAll(/(\d{4})(?=\d)/g, '$1 '),
  holder: (text) => text,
  expiry: (text) =>
    digitsOf(text)
      .slice(0, 4)
      .replace(/^(\d\d)(?=\d)/, '$1/'),
  cvv: (text) => digitsOf(text).slice(0, 4),
};

const RULES: (CardProblem & { pattern: RegExp })[] = [
  {
    field: 'number',
    pattern: /^(\d ?){15,16}$/,
    code: 'invalid_number',
    message: 'Invalid card number',
  },
  {
    field: 'expiry',
    pattern: /^(0[1-9]|1[0-2])\/\d\d$/,
    code: 'invalid_expiry_month',
    message: 'Invalid expiry date format (MM/YY)',
  },
  { field: 'cvv', pattern: /^\d{3,4}$/, code: 'invalid_cvc', message: 'Invalid CVV code' },
];

export function firstProblem(card: CardInput): CardProblem | undefined {
  const field = CARD_FIELDS.find((name) => card[name].trim() === '');
  if (field)
    return { field, code: 'incomplete', message: 'Please fill in all payment information' };
  return RULES.find((rule) => !rule.pattern.test(card[rule.field]));
}
