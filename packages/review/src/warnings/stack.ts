import type { Document } from '@dpq/documents';
import type { Warning } from './warning.ts';

/** The file seems to hold further documents, of which the fields say nothing. */
export function stack({ document }: { document: Document }): Warning | undefined {
  if (document.splitState !== 'suggested') return undefined;
  return { code: 'STACK', field: null, expected: null, documents: [] };
}
