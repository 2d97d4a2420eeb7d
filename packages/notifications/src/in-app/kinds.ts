interface Kind {
  /** One sentence. `document` is the quoted file name, or "A document" where names are withheld. */
  headline(document: string): string;
  /** Mailed whatever the member's preferences say. */
  alwaysMailed?: true;
}

const KINDS = {
  processed: { headline: (document) => `${document} is ready` },
  failed: { headline: (document) => `${document} could not be processed` },
  infected: { headline: (document) => `${document} was rejected as harmful`, alwaysMailed: true },
  damaged: { headline: (document) => `${document} was found damaged in storage` },
  resolved: { headline: (document) => `${document} was closed by support` },
  shared: { headline: (document) => `${document} was shared with you` },
  reminder: { headline: (document) => `${document} has a reminder for you`, alwaysMailed: true },
  duplicate: { headline: (document) => `${document} had already been uploaded` },
  batch_finished: { headline: () => 'Your batch has finished' },
  import_finished: { headline: () => 'Your import has finished' },
  connector_needs_reconnect: { headline: () => 'A connected drive needs you to sign in again' },
  mailbox_paused: { headline: () => 'A mailbox of yours was paused and needs you', alwaysMailed: true },
  mailbox_failing: { headline: () => 'A mailbox of yours could not be checked for a day' },
  mail_refused: { headline: () => 'A mail could not be taken in, and has stayed in its mailbox' },
  revocation_requested: { headline: (document) => `${document} has a request to revoke access` },
  revocation_decided: { headline: () => 'Your request to revoke access was decided' },
  custody_proposed: { headline: () => 'An admin proposes an acting custodian', alwaysMailed: true },
  custody_received: { headline: () => 'You have become the acting custodian of records' },
} satisfies Record<string, Kind>;

export type NotificationKind = keyof typeof KINDS;
export const NOTIFICATION_KINDS = Object.keys(KINDS) as NotificationKind[];

export function isAlwaysMailed(kind: NotificationKind): boolean {
  return 'alwaysMailed' in KINDS[kind];
}

export function headlineOf(kind: NotificationKind, fileName: string | null): string {
  return KINDS[kind].headline(fileName === null ? 'A document' : `“${fileName}”`);
}
