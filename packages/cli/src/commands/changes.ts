import { ok } from '@dpq/client';
import type { Command } from 'commander';
import type { Session } from '../session.ts';
import { table } from '../terminal/layout.ts';
import { positiveInteger } from './options.ts';

export function addChangesCommand(program: Command, session: Session): void {
  program
    .command('changes')
    .description('list the documents that were enriched, updated or deleted, oldest first')
    .option('--cursor <cursor>', 'go on from an earlier call; "now" gives only a cursor')
    .option('--limit <count>', 'at most so many, up to 1000', positiveInteger, 100)
    .action(async (query: { cursor?: string; limit: number }) => {
      const page = await ok(session.api.GET('/api/v1/changes', { params: { query } }));
      session.print(page, ({ items, cursor, hasMore }) => {
        const rows = table(
          items,
          {
            TIME: ({ timestamp }) => timestamp,
            CHANGE: ({ type }) => type,
            ID: ({ data }) => data.documentId,
            'EXTERNAL ID': ({ data }) => data.externalId,
            TITLE: ({ data }) => data.title,
          },
          'Nothing has changed.',
        );
        return `${rows}\n${hasMore ? 'More are waiting' : 'For later changes'}: --cursor ${cursor}`;
      });
    });
}
