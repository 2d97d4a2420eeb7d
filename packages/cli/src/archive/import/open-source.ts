import { createWriteStream } from 'node:fs';
import { mkdir, readFile, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { CommandError, EXIT } from '../../exit.ts';
import { reasonOf } from '../../failure.ts';
import { exists, fileInside, linesOf, parsed } from '../files.ts';
import { correspondentSchema, documentSchema, headerSchema, MANIFEST } from '../manifest.ts';
import type { Source } from '../source.ts';
import { UniqueIds } from './unique-ids.ts';

async function openArchive(root: string): Promise<Source> {
  const json = await readFile(await fileInside(root, MANIFEST.header), 'utf8');
  const { tenant, exportedAt, documentCount, types } = parsed(headerSchema, json, MANIFEST.header);
  if (!exportedAt)
    throw new CommandError(
      'This export was interrupted. Repeat `dpq archive export` to finish it.',
      EXIT.usage,
    );
  const documents = await fileInside(root, MANIFEST.documents);
  const correspondents = await fileInside(root, MANIFEST.correspondents);
  return {
    root,
    name: tenant.name,
    tenantId: tenant.id,
    documentCount,
    types,
    omissions: [],
    async *correspondents() {
      for await (const { line, number } of linesOf(correspondents)) {
        const { name, nameSource } = parsed(
          correspondentSchema,
          line,
          `${MANIFEST.correspondents}, line ${number}`,
        );
        if (nameSource === 'person') yield name;
      }
    },
    async *entries() {
      const ids = new UniqueIds();
      for await (const { line, number } of linesOf(documents)) {
        const where = `${MANIFEST.documents}, line ${number}`;
        const read = () => {
          const document = parsed(documentSchema, line, 'The record');
          ids.add(document, number);
          return { document };
        };
        yield { where, read };
      }
    },
  };
}

/** The library refuses names that lead out of the folder. Every entry becomes an ordinary file, also a link. */
async function unzip(path: string, folder: string): Promise<void> {
  const { openPromise } = await import('yauzl');
  try {
    const zip = await openPromise(path);
    for await (const entry of zip.eachEntry()) {
      if (entry.fileName.endsWith('/')) continue;
      const target = join(folder, entry.fileName);
      await mkdir(dirname(target), { recursive: true });
      await pipeline(await zip.openReadStreamPromise(entry), createWriteStream(target));
    }
  } catch (error) {
    throw new CommandError(`${path} cannot be unpacked as a ZIP file: ${reasonOf(error)}`, EXIT.usage);
  }
}

/** Opens an export of DPQ or of paperless-ngx. A ZIP file is unpacked into the empty folder `scratch`. */
export async function openSource(path: string, scratch: string): Promise<Source> {
  if (!(await exists(path))) throw new CommandError(`${path} does not exist.`, EXIT.usage);
  const root = (await stat(path)).isDirectory() ? path : scratch;
  if (root === scratch) await unzip(path, scratch);
  if (await exists(join(root, MANIFEST.header))) return openArchive(root);
  if (await exists(join(root, 'manifest.json')))
    return (await import('../paperless/open-export.ts')).openPaperlessExport(root);
  throw new CommandError(
    `${path} holds neither DPQ's ${MANIFEST.header} nor the manifest.json of paperless-ngx.`,
    EXIT.usage,
  );
}
