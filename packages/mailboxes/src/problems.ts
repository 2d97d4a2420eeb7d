/** What can keep a mailbox from being checked. Trying again cannot mend those that pause it, and could lock the account. */
const PROBLEMS = {
  LOGIN_REFUSED: 'pause',
  SIGN_IN_NEEDED: 'pause',
  FOLDER_MISSING: 'pause',
  CHANGE_REFUSED: 'pause',
  UPLOAD_REFUSED: 'pause',
  QUOTA_EXCEEDED: 'retry',
  ADDRESS_REFUSED: 'retry',
  HOST_UNKNOWN: 'retry',
  UNREACHABLE: 'retry',
  CERTIFICATE_UNTRUSTED: 'retry',
  TLS_FAILED: 'retry',
  SERVER_FAILED: 'retry',
  NOT_CONFIGURED: 'retry',
  INTERNAL: 'retry',
} as const;

export type Problem = keyof typeof PROBLEMS;
export const PROBLEM_CODES = Object.keys(PROBLEMS) as [Problem, ...Problem[]];

export const pausesMailbox = (problem: Problem): boolean => PROBLEMS[problem] === 'pause';

/** A problem of one mailbox. It is its owner's to know, and no failure of DPQ's job. */
export class MailboxError extends Error {
  override readonly name = 'MailboxError';
  readonly problem: Problem;

  constructor(problem: Problem, cause?: unknown) {
    super(problem, { cause });
    this.problem = problem;
  }
}
