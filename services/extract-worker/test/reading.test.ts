import { readdir, readFile, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { hasTestModels, EICAR, randomWord, sharedSystem, textPdf } from '@dpq/testing';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { sharp } from '../../../packages/extraction/src/pictures/sharp.ts';
import { lockedPdf, pictureOf, scannedPdf, withAttachment } from '../../../packages/extraction/test/scans.ts';

let system, admin, member;

beforeAll(async () => {
  system = await sharedSystem();
  const tenant = await system.createTenant();
  admin = tenant.admin;
  member = await tenant.addMember();
});

const runsOf = async (user, { id }) => (await user.get(`/documents/${id}/extractions`)).items;
const rowOf = ({ id }) =>
  system.db.selectFrom('documents').selectAll().where('id', '=', id).executeTakeFirst();
const pictureAt = async (user, path) => sharp((await user.call('GET', path)).bytes).metadata();

async function readAgain(user, { id }, request = {}) {
  expect((await user.call('POST', `/documents/${id}/extractions`, { json: request })).status).toBe(202);
  return user.settled(id);
}

async function storedBytes(document) {
  const folder = join(system.storageFolder, (await rowOf(document)).tenantId, document.id);
  const files = (await readdir(folder)).filter((name) => !name.startsWith('original'));
  return Promise.all(files.map((name) => readFile(join(folder, name))));
}

describe('runs', () => {
  test('a run records what was read and how, and its job gives the counts', async () => {
    const document = await admin.ingest('two.pdf', textPdf(`first ${randomWord()}`, 'second'));
    const [run] = await runsOf(admin, document);
    expect(run).toMatchObject({
      status: 'succeeded',
      current: true,
      engine: 'local',
      method: 'text',
      triggeredBy: { type: 'system' },
      consent: null,
      pages: 2,
      chunkCount: 2,
      costCents: 0,
      cached: false,
    });
    const job = await system.db
      .selectFrom('jobs')
      .select('result')
      .where('subjectId', '=', document.id)
      .where('type', '=', 'extract_document')
      .executeTakeFirst();
    expect(job.result).toMatchObject({ pageCount: 2, chunkCount: 2 });
    await expect(
      system.db.updateTable('extractions').set({ pages: 9 }).where('id', '=', run.id).execute(),
    ).rejects.toThrow('cannot change');
  });

  test('reprocessing bypasses the cache, keeps the earlier result and does not double the chunks', async () => {
    const word = randomWord();
    const document = await admin.ingest('again.pdf', textPdf(word));
    expect((await readAgain(admin, document)).status).toBe('ACTIVE');
    const [second, first] = await runsOf(admin, document);
    expect(second).toMatchObject({
      reprocess: true,
      current: true,
      cached: false,
      triggeredBy: { id: admin.id },
    });
    expect(first).toMatchObject({ status: 'succeeded', current: false });
    expect(
      (await admin.get(`/documents/${document.id}/elements`, { extractionId: first.id })).elements,
    ).toMatchObject([{ text: word, page: 1 }]);
    expect((await admin.get(`/documents/${document.id}/text`)).trim()).toBe(word);
  });

  test('identical bytes are scanned again but read once, within one tenant only', async () => {
    const word = randomWord();
    const own = await member.ingest('mine.pdf', textPdf(word));
    const copy = await admin.ingest('copy.pdf', textPdf(word));
    expect(await runsOf(admin, copy)).toMatchObject([{ cached: true }]);
    expect((await rowOf(copy)).scannedAt).not.toBeNull();
    expect(await admin.search(word)).toEqual(expect.arrayContaining([own.id, copy.id]));
    expect(await runsOf(member, own)).toMatchObject([{ cached: null }]);

    const stranger = (await system.createTenant()).admin;
    expect(await runsOf(stranger, await stranger.ingest('copy.pdf', textPdf(word)))).toMatchObject([
      { cached: false },
    ]);
  });

  test('a cached result does not tell one member what another has named the file', async () => {
    const xml = `<?xml version="1.0"?><note>${randomWord()}</note>`;
    await admin.ingest('dismissal-of-ada.xml', xml);
    const { id } = await member.ingest('note.xml', xml);
    expect(await runsOf(admin, { id })).toMatchObject([{ cached: true }]);
    expect((await member.get(`/documents/${id}/elements`)).xml).toEqual([{ name: null, text: xml }]);
  });

  test('an attachment that cannot be read is counted on its document and named in the result', async () => {
    const pdf = await withAttachment(
      textPdf(randomWord()),
      'plan.dwg',
      Buffer.from([1, 2, 3, 4, 0, 0, 0, 0]),
    );
    const document = await admin.ingest('offer.pdf', pdf);
    expect(document).toMatchObject({ status: 'ACTIVE', unreadParts: 1 });
    expect((await admin.get(`/documents/${document.id}/elements`)).unread).toEqual([
      { part: 'plan.dwg', page: null, code: 'UNSUPPORTED_FORMAT' },
    ]);
  });

  test('a run that is asked for after a failed scan follows the new scan, whatever the default', async () => {
    const owner = (await system.createTenant()).admin;
    await owner.ok('PATCH', '/tenant', { json: { settings: { autoExtract: false } } });
    const document = await owner.ingest('late.txt', randomWord());
    await system.db
      .updateTable('documents')
      .set({ status: 'PROCESSING_FAILED', stage: 'scan', scanVerdict: null })
      .where('id', '=', document.id)
      .execute();
    expect((await readAgain(owner, document, { engine: 'local' })).status).toBe('ACTIVE');
    expect(await runsOf(owner, document)).toMatchObject([{ triggeredBy: { id: owner.id } }]);
    expect((await rowOf(document)).requestedRun).toBeNull();
  });

  test('someone who may only read a document cannot have it read again', async () => {
    const { id } = await admin.ingest('shared.txt', randomWord(), { query: { visibility: 'tenant' } });
    expect((await member.call('POST', `/documents/${id}/extractions`, { json: {} })).status).toBe(403);
  });

  test('an outside engine is refused while none is configured', async () => {
    const { id } = await admin.ingest('note.txt', randomWord());
    const json = { engine: 'unstructured_fast', consent: true };
    expect((await admin.call('POST', `/documents/${id}/extractions`, { json })).body.code).toBe(
      'NOT_CONFIGURED',
    );
  });

  test("OCR below the tenant's threshold is flagged, and the tenant's languages are used", async () => {
    const strict = (await system.createTenant()).admin;
    const document = await strict.ingest('scan.pdf', await scannedPdf('A clean line of text'));
    expect(document.lowConfidence).toBe(false);
    await strict.ok('PATCH', '/tenant', {
      json: { settings: { ocrConfidenceThreshold: 1, ocrLanguages: ['eng'], ocrEngine: 'tesseract' } },
    });
    expect((await readAgain(strict, document)).lowConfidence).toBe(true);
    expect((await runsOf(strict, document))[0]).toMatchObject({
      method: 'ocr',
      ocrPages: 1,
      languages: ['eng'],
      recognizers: { tesseract: 1 },
    });
  });

  test('a page with ink and no text is flagged', async () => {
    const blot = '<svg width="400" height="300"><path d="M40 150 Q200 0 360 200 Q150 290 40 150"/></svg>';
    const document = await admin.ingest('blot.png', await sharp(Buffer.from(blot)).png().toBuffer());
    expect(document).toMatchObject({ status: 'ACTIVE', lowConfidence: true });
  });

  (hasTestModels() ? test : test.skip)('a result of one OCR engine is not reused for another', async () => {
    const tenant = await system.createTenant();
    const user = tenant.admin;
    const scan = await scannedPdf('A clean line of text');
    const first = await user.ingest('scan.pdf', scan);
    await user.ok('PATCH', '/tenant', { json: { settings: { ocrEngine: 'tesseract' } } });
    const colleague = await tenant.addMember();
    const second = await colleague.ingest('scan.pdf', scan);
    expect((await runsOf(user, first))[0].recognizers).toEqual({ paddle: 1 });
    expect((await runsOf(user, second))[0]).toMatchObject({ cached: false, recognizers: { tesseract: 1 } });
  });
});

describe('previews', () => {
  test('a PDF has a thumbnail, and a preview of any page that it has', async () => {
    const { id } = await admin.ingest('long.pdf', textPdf(...Array.from({ length: 60 }, randomWord)));
    expect(await pictureAt(admin, `/documents/${id}/thumbnail`)).toMatchObject({
      format: 'jpeg',
      height: 320,
    });
    expect(await pictureAt(admin, `/documents/${id}/pages/60/preview`)).toMatchObject({
      format: 'jpeg',
      height: 1600,
    });
    expect((await admin.call('GET', `/documents/${id}/pages/61/preview`)).status).toBe(404);
    expect((await member.call('GET', `/documents/${id}/pages/60/preview`)).status).toBe(404);
    expect((await member.call('GET', `/documents/${id}/thumbnail`)).status).toBe(404);
  });

  test('a scan that lay on its side is shown upright', async () => {
    const picture = await pictureOf('This page went through\nthe scanner on its side');
    const { id } = await admin.ingest('side.png', await picture.rotate(270).png().toBuffer());
    const { width, height } = await pictureAt(admin, `/documents/${id}/pages/1/preview`);
    expect(width).toBeGreaterThan(height);
  });

  test('a text file has none', async () => {
    const { id } = await admin.ingest('note.txt', randomWord());
    for (const path of ['thumbnail', 'pages/1/preview']) {
      expect((await admin.call('GET', `/documents/${id}/${path}`)).status).toBe(404);
    }
  });

  test("a custodial tenant's results and pictures are stored encrypted", async () => {
    const manager = await (await system.createTenant('custodial')).addMember('manager');
    const word = randomWord();
    const stored = await manager.ingest('record.pdf', textPdf(word));
    expect((await manager.call('GET', `/documents/${stored.id}/thumbnail`)).body.code).toBe('NOT_READY');
    const document = await readAgain(manager, stored);
    for (const path of ['thumbnail', 'pages/1/preview']) {
      expect((await pictureAt(manager, `/documents/${document.id}/${path}`)).format).toBe('jpeg');
    }
    const thumbnail = await system.db
      .selectFrom('derivedFiles')
      .select('content')
      .where('kind', '=', 'thumbnail')
      .where('documentId', '=', document.id)
      .executeTakeFirst();
    const contents = [thumbnail.content, ...(await storedBytes(document))];
    expect(contents).toHaveLength(3);
    for (const content of contents) {
      expect(content.includes(word)).toBe(false);
      await expect(sharp(content).metadata()).rejects.toThrow('unsupported image format');
    }
  });
});

test('a very long text is stored whole, and enriched from its ends', async () => {
  // Lines of dots have no words, which keeps indexing cheap.
  const filler = `${'.'.repeat(1000)}\n\n`.repeat(1100);
  const text = `Invoice\n\nInvoice number: RE-4711\n\n${filler}The middle\n\n${filler}Total: 119.00 EUR`;
  const document = await admin.ingest('long.txt', text);
  const path = `/documents/${document.id}`;
  await admin.get(path, { wait: 60, until: 'enriched' });
  const { bytes } = await admin.call('GET', `${path}/elements`);
  const texts = JSON.parse(bytes).elements.map((element) => element.text);
  expect(texts.join('\n\n') === text).toBe(true);

  async function enrichWithout(kind) {
    const { key } = await system.db
      .selectFrom('derivedFiles')
      .select('key')
      .where('documentId', '=', document.id)
      .where('kind', '=', kind)
      .executeTakeFirstOrThrow();
    const file = join(system.storageFolder, key);
    await rename(file, `${file}.away`);
    await admin.post(`${path}/enrichment`);
    const { enrichment } = await admin.get(path, { wait: 60, until: 'enriched' });
    await rename(`${file}.away`, file);
    const { fields } = await admin.get(`${path}/fields`);
    return [enrichment, fields.number.value, fields.total.value];
  }
  expect(await enrichWithout('elements')).toEqual(['done', 'RE-4711', '119.00']);
  expect(await enrichWithout('abridged')).toEqual(['done', 'RE-4711', '119.00']);
});

describe('passwords', () => {
  test('a locked PDF is read with its password, which is not kept', async () => {
    const word = randomWord();
    const locked = lockedPdf(textPdf(word), 'sesame');
    const document = await admin.ingest('payslip.pdf', locked);
    expect(document.error.code).toBe('PASSWORD_PROTECTED');

    expect((await readAgain(admin, document, { password: 'barley' })).error.message).toBe(
      'The password does not open the PDF.',
    );
    expect((await rowOf(document)).sealedPassword).toBeNull();

    expect((await readAgain(admin, document, { password: 'sesame' })).status).toBe('ACTIVE');
    expect((await rowOf(document)).sealedPassword).toBeNull();
    expect(await admin.search(word)).toEqual([document.id]);
    expect((await runsOf(admin, document))[0].triggeredBy.id).toBe(admin.id);
    expect((await pictureAt(admin, `/documents/${document.id}/pages/1/preview`)).format).toBe('jpeg');
    expect(locked.equals((await admin.call('GET', `/documents/${document.id}/content`)).bytes)).toBe(true);
    expect((await storedBytes(document)).filter((bytes) => bytes.includes('%PDF'))).toEqual([]);

    const sameBytes = await member.ingest('payslip.pdf', locked);
    expect(sameBytes.error.code).toBe('PASSWORD_PROTECTED');
  });

  test('what a password opens is scanned before it is read', async () => {
    const locked = lockedPdf(await withAttachment(textPdf(randomWord()), 'eicar.com', EICAR), 'sesame');
    const document = await admin.ingest('trap.pdf', locked);
    expect(document.error.code).toBe('PASSWORD_PROTECTED');
    expect((await readAgain(admin, document, { password: 'sesame' })).status).toBe('INFECTED');
    expect(await rowOf(document)).toMatchObject({
      sealedPassword: null,
      decryptedKey: null,
      extractionId: null,
    });
  });
});
