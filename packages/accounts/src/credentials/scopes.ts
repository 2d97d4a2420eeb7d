import type { KeyScope } from '@dpq/db';
import type { PresentedKey } from '../callers.ts';

export const KEY_SCOPES = ['read', 'upload', 'write', 'admin'] as const satisfies KeyScope[];

/** `admin` covers the other scopes, because whoever can add a member or a webhook can get at the documents anyway. */
export function hasScope({ key }: { key?: PresentedKey | null }, scope: KeyScope): boolean {
  return !key?.scopes || key.scopes.includes('admin') || key.scopes.includes(scope);
}
