import type { ReactNode } from 'react';
import { about, type Document, queries, SELDOM } from '../api.ts';
import { SOURCE_LABELS } from '../documents/source-labels.ts';
import { MailSummary } from '../mailboxes/mail-summary.tsx';

/** Where a document came from. */
export function Source({ document: { id, source, sourceName } }: { document: Document }): ReactNode {
  const options = { ...SELDOM, enabled: source === 'mailbox' };
  const mail = queries.useQuery('get', '/api/v1/documents/{documentId}/mail', about(id), options).data?.mail;
  return (
    <>
      {sourceName ? `${SOURCE_LABELS[source]}: ${sourceName}` : SOURCE_LABELS[source]}
      {mail && <MailSummary {...mail} />}
    </>
  );
}
