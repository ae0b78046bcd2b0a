import {
  createCipheriv,
  createDecipheriv,
  createHash,
  createHmac,
  randomBytes,
  timingSafeEqual,
} from 'node:crypto';

const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Each use has a key of its own, so that a value sealed for one is useless to another. */
export type Purpose =
  | 'session cookie'
  | 'mailed link'
  | 'rate limit'
  | 'setting'
  | 'authenticator'
  | 'bulk worker'
  | 'unsubscribe';

export interface Secrets {
  seal(purpose: Purpose, text: string): string;
  /** Null if the value was altered, or sealed with another key. */
  unseal(purpose: Purpose, sealed: string): string | null;
  /** Stands for a guessable value, such as an address, without revealing it. */
  fingerprint(purpose: Purpose, text: string): string;
}

export function randomToken(): string {
  return randomBytes(32).toString('base64url');
}

/** For random tokens only, which need no salt. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

/** Takes as long wherever the two differ. */
export function isSameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(hashToken(given)), Buffer.from(hashToken(expected)));
}

export function createSecrets(storeKey: Buffer): Secrets {
  const keyFor = (purpose: Purpose) => createHmac('sha256', storeKey).update(purpose).digest();

  return {
    seal(purpose, text) {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv('aes-256-gcm', keyFor(purpose), nonce);
      const body = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
      return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString('base64url');
    },

    unseal(purpose, sealed) {
      const bytes = Buffer.from(sealed, 'base64url');
      try {
        const nonce = bytes.subarray(0, NONCE_BYTES);
        const decipher = createDecipheriv('aes-256-gcm', keyFor(purpose), nonce, {
          authTagLength: TAG_BYTES,
        });
        decipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
        const body = bytes.subarray(NONCE_BYTES + TAG_BYTES);
        return Buffer.concat([decipher.update(body), decipher.final()]).toString('utf8');
      } catch {
        return null;
      }
    },

    fingerprint: (purpose, text) =>
      createHmac('sha256', keyFor(purpose)).update(text).digest('base64url'),
  };
}
