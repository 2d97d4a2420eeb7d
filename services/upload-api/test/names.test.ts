import { sharedSystem } from '@dpq/testing';
import { beforeAll, expect, test } from '@jest/globals';

const [ON_LINUX, ON_MACOS] = ['März', 'Ma\u0308rz'];

let admin;
beforeAll(async () => ({ admin } = await (await sharedSystem()).createTenant()));

test('März is one folder and one tag, however it was typed', async () => {
  for (const name of [ON_LINUX, ON_MACOS]) {
    const document = await admin.ingest(`${name}.txt`, `Walrus ${name.length}`, {
      query: { folder: name, tags: name, title: name },
    });
    expect(document).toMatchObject({ fileName: 'März.txt', title: 'März', folder: 'März', tags: ['März'] });
  }
  for (const name of [ON_LINUX, ON_MACOS]) {
    for (const facet of ['/folders', '/tags'])
      expect((await admin.get(facet, { q: name })).items).toHaveLength(1);
    for (const filter of [{ folder: name }, { tag: name }]) {
      expect((await admin.get('/documents', filter)).items).toHaveLength(2);
      expect((await admin.get('/search', { q: 'walrus', ...filter })).items).toHaveLength(2);
    }
  }
});

test('a slash in a name loses nothing, by any way of uploading', async () => {
  const name = 'Invoice 01/2025.txt';
  const raw = {
    body: 'Raw',
    headers: { 'x-upload-filename': encodeURIComponent(name), 'content-type': 'application/octet-stream' },
  };
  const documents = [
    (await admin.upload(name, 'In a form')).body,
    await admin.ok('POST', '/documents', raw),
    await admin.get(`/documents/${(await admin.post('/uploads', { fileName: name, size: 5 })).id}`),
  ];
  expect(documents.map(({ fileName }) => fileName)).toEqual(Array(3).fill('Invoice 01∕2025.txt'));
  expect((await admin.upload('../../etc/passwd', 'A path')).body.fileName).toBe('passwd');
});
