import type { Db, Tx } from '@dpq/db';
import { type Language, type MessageId, type Params, word } from '@dpq/wording';
import { sql } from 'kysely';
import type { Account } from './callers.ts';

export interface AccountLanguage {
  /** Null until the person has used the app. */
  language: Language | null;
  /** Whether they chose it, and it is not just their browser's. */
  chosen: boolean;
}

type Person = Pick<Account, 'type' | 'id'>;

const tableOf = ({ type }: Person): 'members' | 'staff' => (type === 'member' ? 'members' : 'staff');

export function getLanguage(tx: Tx, account: Person): Promise<AccountLanguage> {
  return tx
    .selectFrom(tableOf(account))
    .select(['language', 'languageChosen as chosen'])
    .where('id', '=', account.id)
    .executeTakeFirstOrThrow();
}

export async function setLanguage(
  tx: Tx,
  account: Account,
  { language, chosen }: AccountLanguage,
): Promise<void> {
  await tx
    .updateTable(tableOf(account))
    .set({ language, languageChosen: chosen })
    .where('id', '=', account.id)
    .execute();
}

/** For somebody who has never used the app it is `likely`, or else the one that most of their colleagues use. */
export async function languageFor(tx: Tx, account: Person, likely?: Language | null): Promise<Language> {
  const known = (await getLanguage(tx, account)).language ?? likely;
  if (known) return known;
  const { usual } = await tx
    .selectFrom(tableOf(account))
    .select(sql<Language | null>`mode() within group (order by language)`.as('usual'))
    .executeTakeFirstOrThrow();
  return usual ?? 'en';
}

export type Words = (id: MessageId, params: Params) => string;

/** For the names that DPQ makes up for a member's files. */
export async function wordsFor(tx: Tx, member: { id: string }): Promise<Words> {
  const language = await languageFor(tx, { type: 'member', id: member.id });
  return (id, params) => word({ language }, id, params);
}

/** Gives a function that tells the language of each address. One without a staff account gets English. */
export async function staffLanguages(db: Db, addresses: string[]): Promise<(address: string) => Language> {
  const staff = await db
    .selectFrom('staff')
    .select(['email', 'language'])
    .where('email', '=', sql<string>`any(${addresses.map((address) => address.toLowerCase())})`)
    .execute();
  return (address) => staff.find(({ email }) => email === address.toLowerCase())?.language ?? 'en';
}
