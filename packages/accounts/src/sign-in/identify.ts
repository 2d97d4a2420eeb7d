import type { Db } from '@dpq/db';
import { type Config, setting } from '@dpq/runtime';
import type { Caller } from '../callers.ts';
import { API_KEY_PREFIX, digestOf } from '../credentials/secrets.ts';
import { oidcEnv, OidcIssuer } from './oidc.ts';
import type { Realm } from './realms.ts';
import { SessionTokens } from './session-tokens.ts';
import { assertNotSuspended } from './suspension.ts';

export const signInEnv = {
  DPQ_SESSION_HOURS: setting.integer(1, 720).default(12).describe('How long a sign-in lasts.'),
  ...oidcEnv,
};

/** What one API needs to tell who is calling. */
export interface Authority<Kind extends Caller = Caller> {
  db: Db;
  realm: Realm<Kind>;
  tokens: SessionTokens;
  issuer: OidcIssuer | undefined;
  sessionSeconds: number;
}

export async function openAuthority<Kind extends Caller>(
  db: Db,
  realm: Realm<Kind>,
  secret: string,
  config: Config<typeof signInEnv>,
): Promise<Authority<Kind>> {
  return {
    db,
    realm,
    tokens: new SessionTokens(secret, realm.name),
    issuer: await OidcIssuer.fromConfig(config),
    sessionSeconds: config.DPQ_SESSION_HOURS * 3600,
  };
}

/** Whom a bearer token stands for. One query and no cache, so a revocation counts from the next request. */
export async function identify<Kind extends Caller>(
  { db, realm, tokens, issuer }: Authority<Kind>,
  token: string,
): Promise<Kind | undefined> {
  if (token.startsWith(API_KEY_PREFIX)) return realm.byCredential(db, { keyDigest: digestOf(token) });

  const sessionId = tokens.sessionIdOf(token);
  if (sessionId) {
    const caller = await realm.byCredential(db, { sessionId });
    return caller && { ...caller, sessionId };
  }
  const name = await issuer?.accountNameOf(token);
  const caller = name && (await realm.byName(db, name));
  await assertNotSuspended(db, caller?.tenantId);
  return caller;
}
