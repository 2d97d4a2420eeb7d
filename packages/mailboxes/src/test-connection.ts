import type { Mailbox, MailDependencies } from './mailbox.ts';
import { keepsSecret, passwordMissing } from './manage.ts';
import { MailboxError, type Problem } from './problems.ts';
import { openFolder, serverFailed, withConnection } from './server/connect.ts';
import { type Login, passwordLogin, storedLogin } from './server/login.ts';
import type { Account } from './settings.ts';

const TEST_MS = 25_000;
const MAX_FOLDERS = 1000;

export interface ConnectionTest {
  account: Account;
  mailFolder: string;
  password?: string | undefined;
  /** The mailbox whose secret is used if no password is given. */
  mailbox?: Mailbox | undefined;
}

export interface TestResult {
  problem: Problem | null;
  folders: string[];
  mailCount: number | null;
}

async function loginFor(
  deps: MailDependencies,
  { account, password, mailbox }: ConnectionTest,
): Promise<Login> {
  if (account.auth === 'password' && password) return passwordLogin(account, password);
  if (mailbox && keepsSecret(mailbox, account)) return storedLogin(deps, mailbox);
  throw account.auth === 'password' ? passwordMissing() : new MailboxError('SIGN_IN_NEEDED');
}

/** Logs in and looks at the folder, and changes nothing. It tells codes, and never what a server has said. */
export async function testConnection(
  deps: MailDependencies,
  test: ConnectionTest,
  signal: AbortSignal,
): Promise<TestResult> {
  const result: TestResult = { problem: null, folders: [], mailCount: null };
  try {
    const deadline = AbortSignal.any([signal, AbortSignal.timeout(TEST_MS)]);
    await withConnection(deps.config, await loginFor(deps, test), deadline, async (client) => {
      const folders = await client.list().catch(serverFailed);
      result.folders = folders
        .filter(({ flags }) => !flags.has('\\Noselect'))
        .slice(0, MAX_FOLDERS)
        .map(({ path }) => path);
      result.mailCount = (await openFolder(client, test.mailFolder, true)).exists;
    });
  } catch (error) {
    if (!(error instanceof MailboxError)) throw error;
    result.problem = error.problem;
  }
  return result;
}
