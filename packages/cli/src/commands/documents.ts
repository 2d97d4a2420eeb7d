import { ok, pdfNameOf, type UploadSchemas, whenReady, waitForDocument } from '@dpq/client';
import type { Command } from 'commander';
import { save } from '../download/save.ts';
import type { Session } from '../session.ts';
import { properties } from '../terminal/layout.ts';
import { printable, printableLines } from '../terminal/printable.ts';
import { forEachId } from './each.ts';
import { firstItems, limitOption } from './listing.ts';

interface SearchOptions {
  limit: number;
  folder?: string;
  tag?: string;
  docType?: string;
}

function describeHit({ documentId, fileName, page, snippet }: UploadSchemas['SearchHit']): string {
  return `${documentId}  ${printable(fileName)}${page ? `, page ${page}` : ''}\n    ${printable(snippet.replace(/\s+/g, ' '))}`;
}

export function addDocumentCommands(program: Command, session: Session): void {
  program
    .command('search')
    .description('search the documents that you may read')
    .argument('<query...>', 'words, "a phrase", a OR b, a NOT b, prefix*, *part*, tag:x, date:2025')
    .option('--folder <path>', 'only in this folder and below')
    .option('--tag <tag>', 'only with this tag')
    .option('--doc-type <type>', 'only of this type, such as invoice')
    .addOption(limitOption(20))
    .action(async (words: string[], { limit, ...filters }: SearchOptions) => {
      const hits = await firstItems(limit, (paging) =>
        ok(
          session.api.GET('/api/v1/search', {
            params: { query: { q: words.join(' '), ...filters, ...paging } },
          }),
        ),
      );
      session.print(hits, () => hits.map(describeHit).join('\n') || 'Nothing found.');
    });

  program
    .command('get')
    .description('show a document, or its text')
    .argument('<id>')
    .option('--wait', 'wait until it has been processed')
    .option('--text', 'print its text')
    .option('--markdown', 'print its text as Markdown, with headings, lists and tables')
    .action(async (documentId: string, options: { wait?: boolean; text?: boolean; markdown?: boolean }) => {
      const { api } = session;
      const params = { path: { documentId } };
      if (options.wait) await waitForDocument(api, documentId);
      if (options.text || options.markdown) {
        const query = options.markdown ? ({ format: 'markdown' } as const) : {};
        const text = await ok(
          api.GET('/api/v1/documents/{documentId}/text', { params: { ...params, query }, parseAs: 'text' }),
        );
        session.print({ text: text ?? '' }, (result) => printableLines(result.text));
      } else {
        const document = await ok(api.GET('/api/v1/documents/{documentId}', { params }));
        session.print(document, () => properties({ ...document, error: document.error?.message }));
      }
    });

  program
    .command('download')
    .description('save the originals of documents; no file is overwritten')
    .argument('<ids...>')
    .option('-o, --output <folder>', 'where to save them', '.')
    .option('--pdf', 'save scans and pictures as searchable PDFs instead')
    .action((ids: string[], { output, pdf }: { output: string; pdf?: boolean }) => {
      const { api } = session;
      return forEachId(session, ids, async (documentId) => {
        const params = { path: { documentId } };
        const document = await ok(api.GET('/api/v1/documents/{documentId}', { params }));
        if (pdf) {
          const request = () =>
            ok(api.GET('/api/v1/documents/{documentId}/pdf', { params, parseAs: 'stream' }));
          return save(output, { fileName: pdfNameOf(document.fileName) }, await whenReady(request));
        }
        const body = await ok(
          api.GET('/api/v1/documents/{documentId}/content', { params, parseAs: 'stream' }),
        );
        return save(output, document, body);
      });
    });
}
