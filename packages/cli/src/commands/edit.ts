import { openAsBlob } from 'node:fs';
import { basename } from 'node:path';
import { fileBody, ok, waitForDocument } from '@dpq/client';
import type { Command } from 'commander';
import { CommandError, EXIT } from '../exit.ts';
import { Session } from '../session.ts';
import { columns } from '../terminal/layout.ts';
import { findFiles } from '../upload/find-files.ts';
import { forEachId } from './each.ts';
import { firstItems, limitOption } from './listing.ts';
import { repeated } from './options.ts';

interface EditOptions {
  title?: string;
  folder?: string;
  addTag?: string[];
  removeTag?: string[];
  externalId?: string;
  metadata?: string;
}

const about = (documentId: string) => ({ path: { documentId } });

export function addEditCommands(program: Command, session: Session): void {
  program
    .command('edit')
    .description('rename, move or tag documents, with all their versions')
    .argument('<ids...>')
    .option('--title <title>')
    .option('--folder <path>', 'move them there; "" is the top')
    .option('--add-tag <tag>', 'repeatable', repeated)
    .option('--remove-tag <tag>', 'repeatable', repeated)
    .option('--external-id <id>', 'your own id for the document; "" removes it')
    .option('--metadata <json>', 'your own JSON object, in place of the one before')
    .action((ids: string[], options: EditOptions) => {
      if (Object.keys(options).length === 0) throw new CommandError('Name something to change.', EXIT.usage);
      const { title, folder, addTag: addTags, removeTag: removeTags, metadata } = options;
      const externalId = options.externalId === '' ? null : options.externalId;
      const body = { title, folder, addTags, removeTags, externalId, metadata };
      return forEachId(session, ids, async (id) => {
        await ok(session.api.PATCH('/api/v1/documents/{documentId}', { params: about(id), body }));
        return 'edited';
      });
    });

  program
    .command('delete')
    .description('move documents to the bin, with all their versions')
    .argument('<ids...>')
    .option('--only-this-version', 'keep the other versions; the one before becomes current again')
    .option(
      '--permanent',
      'erase them now, also from the bin, with all that was derived and learned from them',
    )
    .action(
      (ids: string[], { onlyThisVersion, permanent }: { onlyThisVersion?: boolean; permanent?: boolean }) =>
        forEachId(session, ids, async (id) => {
          const params = { ...about(id), query: { series: !onlyThisVersion, permanent } };
          await ok(session.api.DELETE('/api/v1/documents/{documentId}', { params }));
          return permanent ? 'erased' : 'deleted';
        }),
    );

  program
    .command('undelete')
    .description('bring documents back from the bin, with the versions that were deleted with them')
    .argument('<ids...>')
    .action((ids: string[]) =>
      forEachId(session, ids, async (id) => {
        await ok(session.api.POST('/api/v1/documents/{documentId}/restore', { params: about(id) }));
        return 'restored';
      }),
    );

  program
    .command('versions')
    .description("list a document's versions, newest first")
    .argument('<id>')
    .addOption(limitOption(50))
    .action(async (id: string, { limit }: { limit: number }) => {
      const versions = await firstItems(limit, (query) =>
        ok(session.api.GET('/api/v1/documents/{documentId}/versions', { params: { ...about(id), query } })),
      );
      session.print(versions, () =>
        columns(versions.map((each) => [each.version, each.id, each.status, each.fileName])),
      );
    });

  program
    .command('add-version')
    .description('upload a file as the new version of a document')
    .argument('<id>')
    .argument('<file>')
    .option('--wait', 'wait until it has been processed')
    .action(async (id: string, path: string, { wait }: { wait?: boolean }) => {
      const { api } = session;
      const [file, ...others] = await findFiles([path], undefined);
      if (file?.path !== path || others.length > 0)
        throw new CommandError('A version is one file.', EXIT.usage);
      const content = fileBody(basename(path), await openAsBlob(path));
      const sent = await ok(
        api.POST('/api/v1/documents/{documentId}/versions', { params: about(id), ...content }),
      );
      const document = wait ? await waitForDocument(api, sent.id) : sent;
      session.print(document, () =>
        columns([[document.version, document.id, document.status, document.error?.message]]),
      );
      if (document.error && !document.activity) session.exitCode = EXIT.partial;
    });
}
