import { hash } from 'node:crypto';
import type { UnderPolicy } from '@dpq/db';
import type { Cipher, Keyring, TenantKey } from '@dpq/keys';

/** Turns forms of words into the lexemes of one tenant. Lexemes need no escaping inside single quotes. */
export interface TermCodec {
  lexeme(form: string): string;
  /** What is stored beside a form so that it can be found by its beginning. */
  prefixLexemes(form: string): string[];
  /** The lexeme to ask for, and whether it need only begin the stored one. */
  prefixQuery(prefix: string): { lexeme: string; partial: boolean };
}

export const MIN_PREFIX_LENGTH = 2;
const MAX_HASHED_PREFIX_LENGTH = 12;
/** Characters of base64: 72 bits. */
const HASH_LENGTH = 12;

/**
 * Words stay readable behind a short tag, which keeps tenants out of each other's posting lists. It serves
 * speed only: tenants may share a tag, and every query filters by the tenant's id.
 */
export function plainCodec(tenantId: string): TermCodec {
  const tag = Buffer.from(tenantId.slice(-6), 'hex').toString('base64url').slice(0, 3);
  return {
    lexeme: (form) => tag + form,
    prefixLexemes: () => [],
    prefixQuery: (prefix) => ({ lexeme: tag + prefix, partial: true }),
  };
}

/** Words become keyed hashes. A hash has no beginning to compare, so beginnings are hashed too. */
export function keyedCodec(key: TenantKey): TermCodec {
  // SHA-3 over key and message is a sound MAC. In Node it is several times faster than creating an HMAC.
  const secret = key.hash('search').toString('base64');
  const lexeme = (form: string): string => hash('sha3-256', secret + form, 'base64url').slice(0, HASH_LENGTH);
  const beginning = (form: string, length: number): string => lexeme(`${form.slice(0, length)}*`);
  return {
    lexeme,
    prefixLexemes(form) {
      const count = Math.min(form.length, MAX_HASHED_PREFIX_LENGTH) - MIN_PREFIX_LENGTH + 1;
      return Array.from({ length: count }, (_, index) => beginning(form, MIN_PREFIX_LENGTH + index));
    },
    prefixQuery: (prefix) => ({ lexeme: beginning(prefix, MAX_HASHED_PREFIX_LENGTH), partial: false }),
  };
}

/** How one tenant's text and terms are stored. */
export interface IndexKeys {
  cipher: Cipher;
  codec: TermCodec;
}

export async function indexKeysOf(
  keyring: Keyring,
  tenant: { id: string } & UnderPolicy,
): Promise<IndexKeys> {
  const cipher = await keyring.contentCipher(tenant);
  return {
    cipher,
    codec: cipher.encrypts ? keyedCodec(await keyring.keyOf(tenant.id)) : plainCodec(tenant.id),
  };
}
