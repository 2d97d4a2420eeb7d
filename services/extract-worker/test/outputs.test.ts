import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { randomWord, sharedSystem, textPdf, until } from '@dpq/testing';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { withPage, withPdf } from '../../../packages/extraction/src/formats/pdf/open.ts';
import { readTextLayer } from '../../../packages/extraction/src/formats/pdf/text-layer.ts';
import { lockedPdf, pictureOf, scannedPdf } from '../../../packages/extraction/test/scans.ts';

const NOTICE = 'Notice of termination\nThe lease ends in March.';
let system, admin;

beforeAll(async () => {
  system = await sharedSystem();
  ({ admin } = await system.createTenant());
});

const pdfOf = (user, { id }) => user.call('GET', `/documents/${id}/pdf`);
const uprightTextOf = (pdf) =>
  withPdf(pdf, (opened) => withPage(opened, 1, readTextLayer))
    .words.get(0)
    .map(({ text }) => text)
    .join(' ');

async function extractAgain(user, { id }, request = {}) {
  await user.post(`/documents/${id}/extractions`, request);
  await user.settled(id);
}

async function storedPdfOf({ id }) {
  const { key } = await system.db
    .selectFrom('derivedFiles')
    .select('key')
    .where('documentId', '=', id)
    .where(sql`'searchable_pdf' in (kind, name)`)
    .executeTakeFirstOrThrow();
  return { key, bytes: await readFile(join(system.storageFolder, key)) };
}

describe('a searchable PDF', () => {
  test('of a turned photo is upright, is made once for each run, and counts as a download', async () => {
    const photo = await (await pictureOf(NOTICE)).rotate(90).jpeg().toBuffer();
    const document = await admin.ingest('Kündigung.jpg', photo);
    const { bytes, headers } = await pdfOf(admin, document);
    expect(uprightTextOf(bytes)).toBe(NOTICE.replace('\n', ' '));
    expect(headers.get('content-disposition')).toContain('K%C3%BCndigung.pdf');
    expect((await admin.call('GET', `/documents/${document.id}/content`)).bytes.equals(photo)).toBe(true);

    const { key } = await storedPdfOf(document);
    expect((await pdfOf(admin, document)).bytes.equals(bytes)).toBe(true);
    expect((await storedPdfOf(document)).key).toBe(key);
    const { items } = await admin.get(`/documents/${document.id}/events`);
    expect(items.filter(({ event }) => event === 'DOCUMENT_DOWNLOADED')).toHaveLength(3);

    await extractAgain(admin, document);
    await pdfOf(admin, document);
    expect((await storedPdfOf(document)).key).not.toBe(key);
  });

  test('is the original if that needs no OCR, and other formats have none', async () => {
    const typed = textPdf(randomWord());
    expect((await pdfOf(admin, await admin.ingest('typed.pdf', typed))).bytes.equals(typed)).toBe(true);
    const refusal = await pdfOf(admin, await admin.ingest('note.txt', randomWord()));
    expect([refusal.status, refusal.body.detail]).toEqual([
      404,
      expect.stringContaining('Only PDFs and pictures'),
    ]);
  });

  test.each([
    ['in a custodial tenant', 'custodial', undefined],
    ['if the original is locked', 'standard', 'sesame'],
  ])('is stored encrypted %s, and is made again if that is damaged', async (_, policy, password) => {
    const manager = await (await system.createTenant(policy)).addMember('manager');
    const scan = await scannedPdf(NOTICE);
    const document = await manager.ingest('scan.pdf', password ? lockedPdf(scan, password) : scan);
    expect((await pdfOf(manager, document)).status).toBe(409);
    await extractAgain(manager, document, { password });
    expect(uprightTextOf((await pdfOf(manager, document)).bytes)).toContain('The lease ends');
    expect((await storedPdfOf(document)).bytes.includes('%PDF')).toBe(false);

    await writeFile(join(system.storageFolder, (await storedPdfOf(document)).key), 'Other bytes');
    expect(uprightTextOf((await pdfOf(manager, document)).bytes)).toContain('The lease ends');
  });
});

describe('the text', () => {
  const sentences = Array.from({ length: 12 }, (_, index) => `Sentence ${index} says a little more.`).join(
    ' ',
  );
  let base;
  beforeAll(async () => {
    const html = `<h1>Lease</h1><h2>Rent</h2><p>${sentences}</p><table><tr><td>*Cold*<td>500</table>`;
    base = `/documents/${(await admin.ingest('lease.html', html)).id}`;
  });

  test('comes as Markdown on request', async () => {
    const { headers, body } = await admin.call('GET', `${base}/text?format=markdown`);
    expect(headers.get('content-type')).toBe('text/markdown; charset=utf-8');
    expect(body).toBe(`# Lease\n\n## Rent\n\n${sentences}\n\n| \\*Cold\\* | 500 |\n| --- | --- |\n`);
  });

  test('comes in chunks of another size and overlap, page by page', async () => {
    const first = await admin.get(`${base}/chunks?size=150&overlap=40&limit=2`);
    const rest = await admin.get(`${base}/chunks?size=150&overlap=40&cursor=${first.nextCursor}`);
    const chunks = [...first.items, ...rest.items];
    expect(chunks.map(({ ordinal }) => ordinal)).toEqual([...chunks.keys()]);
    expect(chunks.filter(({ text }) => text.length > 150)).toEqual([]);
    expect(chunks[1]).toMatchObject({ headingPath: ['Lease', 'Rent'], box: null });
    expect(chunks[1].text.slice(0, chunks[1].overlap)).toMatch(/says a little more\. $/);
    expect(chunks.map(({ text, overlap }) => text.slice(overlap)).join(' ')).toContain(sentences);
  });

  test.each(['size=99', 'size=200&overlap=101', 'overlap=-1'])('is not cut with %s', async (query) => {
    expect((await admin.call('GET', `${base}/chunks?${query}`)).body.code).toBe('VALIDATION_FAILED');
  });

  test("of a PDF has a box for each chunk and each of a page's words", async () => {
    const { id } = await admin.ingest('two.pdf', textPdf(randomWord(), 'Second page'));
    const { lines } = await admin.get(`/documents/${id}/pages/2/words`);
    expect(lines[0].words.map(({ text }) => text)).toEqual(['Second', 'page']);
    expect((await admin.get(`/documents/${id}/chunks`)).items[1]).toMatchObject({
      page: 2,
      box: lines[0].box,
      overlap: 0,
    });
    expect((await admin.call('GET', `/documents/${id}/pages/3/words`)).status).toBe(404);
  });
});

test('documents that an older engine read are listed, and a batch reads the newest of them again', async () => {
  const { admin: owner } = await system.createTenant();
  const documents = [];
  for (const name of ['old.txt', 'newer.txt', 'current.txt'])
    documents.push(await owner.ingest(name, randomWord()));
  // A run that has succeeded cannot be changed, so an older one takes its place.
  await sql`
    with older as (
      insert into extractions (tenant_id, document_id, status, triggered_by_type, result_key)
      select tenant_id, document_id, status, triggered_by_type, result_key from extractions
      where document_id in (${documents[0].id}, ${documents[1].id}) returning id, document_id)
    update documents set extraction_id = older.id from older where documents.id = older.document_id`.execute(
    system.db,
  );
  const names = async (outdated) =>
    (await owner.get(`/documents?outdated=${outdated}`)).items.map(({ fileName }) => fileName);
  expect([await names(true), await names(false)]).toEqual([['newer.txt', 'old.txt'], ['current.txt']]);
  expect((await owner.get(`/documents/${documents[0].id}/extractions`)).items[0]).toMatchObject({
    current: true,
    outdated: true,
  });

  const batch = await owner.post('/batches/reprocess', { filter: { outdated: true }, limit: 1 });
  await until('the batch', async () => (await owner.get(`/batches/${batch.id}`)).finishedAt);
  expect(await names(true)).toEqual(['old.txt']);
});
