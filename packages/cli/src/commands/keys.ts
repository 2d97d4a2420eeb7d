import { ok, type UploadSchemas } from '@dpq/client';
import { type Command, Option } from 'commander';
import type { Session } from '../session.ts';
import { properties, table } from '../terminal/layout.ts';
import { forEachId } from './each.ts';
import { firstItems, limitOption } from './listing.ts';
import { positiveInteger } from './options.ts';

interface KeyOptions {
  scope?: NonNullable<UploadSchemas['ApiKey']['scopes']>;
  folder?: string;
  days?: number;
}

const DAY_MS = 86_400_000;

export function addKeyCommands(program: Command, session: Session): void {
  const keys = program.command('keys').description('list, create and revoke your API keys');

  keys
    .command('list', { isDefault: true })
    .description('list your keys, newest first')
    .addOption(limitOption())
    .action(async ({ limit }: { limit: number }) => {
      const items = await firstItems(limit, (query) =>
        ok(session.api.GET('/api/v1/api-keys', { params: { query } })),
      );
      session.print(items, () =>
        table(
          items,
          {
            ID: ({ id }) => id,
            NAME: ({ name }) => name,
            SCOPES: ({ scopes }) => scopes ?? 'all',
            FOLDER: ({ folder }) => folder,
            EXPIRES: ({ expiresAt }) => expiresAt,
          },
          'You have no keys.',
        ),
      );
    });

  keys
    .command('create')
    .description('make a key that acts as you; it is shown only this once')
    .argument('<name>')
    .addOption(
      new Option('--scope <scopes...>', 'what it may do; by default all that you may').choices([
        'read',
        'upload',
        'write',
        'admin',
      ]),
    )
    .option('--folder <path>', 'reach only this folder and those below it')
    .option('--days <count>', 'expire after so many days', positiveInteger)
    .action(async (name: string, { scope: scopes, folder, days }: KeyOptions) => {
      const expiresAt = days ? new Date(Date.now() + days * DAY_MS).toISOString() : undefined;
      const body = { name, scopes, folder, expiresAt };
      session.print(await ok(session.api.POST('/api/v1/api-keys', { body })), properties);
    });

  keys
    .command('revoke')
    .description('revoke keys, with the upload tokens that they have made')
    .argument('<ids...>')
    .action((ids: string[]) =>
      forEachId(session, ids, async (apiKeyId) => {
        await ok(session.api.DELETE('/api/v1/api-keys/{apiKeyId}', { params: { path: { apiKeyId } } }));
        return 'revoked';
      }),
    );
}
