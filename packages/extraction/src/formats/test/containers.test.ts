import { textPdf } from '@dpq/testing';
import { describe, expect, test } from '@jest/globals';
import CFB from 'cfb';
import iconv from 'iconv-lite';
import { pictureOf } from '../../../test/scans.ts';
import { fileId } from '../../draft.ts';
import { findParts } from '../../parse-document.ts';
import { compoundFile, docx, fixture, mail, outline, read, relationships, zip } from './samples.ts';

const BROKEN = fixture('lease.docx').subarray(0, 3000);
const partAt = async (file, path) => (await findParts(file, [path], {})).get(fileId(path));
const NOISE = Buffer.from([1, 2, 3, 4, 0, 0, 0, 0]);

/** Numbers become four bytes each. */
function bytesOf(...values) {
  const integer = (value) => Buffer.from(Uint32Array.of(value).buffer);
  return Buffer.concat(
    values.map((value) => (typeof value === 'number' ? integer(value) : Buffer.from(value, 'latin1'))),
  );
}

/** A DOC, XLS or PPT fixture with more streams. */
function withStreams(name, streams) {
  const file = CFB.read(fixture(name), { type: 'buffer' });
  for (const [path, content] of Object.entries(streams)) CFB.utils.cfb_add(file, path, Buffer.from(content));
  return Buffer.from(CFB.write(file, { type: 'buffer' }));
}

describe('EML', () => {
  test('a mail gives its headers, its body and the attachments that can be read', async () => {
    const { elements } = await read(mail('Hello', { 'a.docx': BROKEN, 'b.bin': NOISE, 'c.txt': 'Enclosed' }));
    expect(elements.map(({ type, text, part }) => [type, text, part])).toEqual([
      ['Title', 'Grüße', undefined],
      ['Header', 'From: Ada <ada@example.com>\nAttachments: a.docx, b.bin, c.txt', undefined],
      ['NarrativeText', 'Hello', undefined],
      ['NarrativeText', 'Enclosed', 'c.txt'],
    ]);
  });

  test('the attachments that cannot be read are listed with the cause, and a signature is not', async () => {
    const files = { 'a.docx': BROKEN, 'b.zip': zip({ 'c.bin': NOISE, 'd.txt': 'Fine' }), 'smime.p7s': NOISE };
    expect((await read(mail('Hello', files))).unread).toEqual([
      { part: 'a.docx', page: null, code: 'CORRUPT_FILE' },
      { part: 'c.bin', page: null, code: 'UNSUPPORTED_FORMAT' },
    ]);
  });

  test.each([
    ['is left out when it says the same', 'Pay now <https://example.com>', ['Pay now']],
    ['adds the paragraphs that say more', 'Pay now\n\nPay by Friday', ['Pay now', 'Pay by Friday']],
  ])('the plain body %s', async (_, plain, expected) => {
    const source = [
      ...['From: a@example.com', 'Content-Type: multipart/alternative; boundary=b', ''],
      ...['--b', '', plain, '--b', 'Content-Type: text/html', '', '<p>Pay <b>now</b>', '--b--'],
    ];
    const { elements } = await read(source.join('\n'));
    expect(elements.slice(1).map(({ text }) => text)).toEqual(expected);
  });

  test.each(['latin1', 'utf16le'])('a mail in %s that declares no encoding is decoded', async (encoding) => {
    const source = Buffer.from('Message-ID: <1@example.com>\nSubject: Grüße\n\nFür Müller', encoding);
    expect(await outline(source)).toEqual(['Title: Grüße', 'NarrativeText: Für Müller']);
  });

  test.each([
    ['UTF-8', 'text/plain; charset="UTF-8"', 'Gr=C3=BC=C3=9Fe'],
    ['Latin-1', 'text/plain; charset=iso-8859-1', 'Gr=FC=DFe'],
    ['a body without the parts that it announces', 'multipart/mixed; boundary=b', 'Grüße'],
  ])('%s is read', async (_, type, body) => {
    const head = `Subject: Hello\nContent-Type: ${type}\nContent-Transfer-Encoding: quoted-printable`;
    expect(await outline(`${head}\n\n${body}`)).toEqual(['Title: Hello', 'NarrativeText: Grüße']);
  });

  test('a winmail.dat gives its body and attachments, and a damaged one is listed as unread', async () => {
    const attribute = (id, content) => bytesOf('\x02', id, content.length, content, '\0\0');
    const longName = Buffer.from('Übersicht.txt\0', 'utf16le');
    const winmail = bytesOf(
      '\x78\x9f\x3e\x22\0\0',
      attribute(0x800c, 'Wrapped\0'),
      ...[attribute(0x9002, ''), attribute(0x8010, 'a.txt\0'), attribute(0x800f, 'First')],
      ...[attribute(0x9002, ''), attribute(0x800f, 'Second')],
      attribute(0x9005, bytesOf(2, 0x0e200003, 6, 0x3707001f, 1, longName.length, longName)),
    );
    const { elements } = await read(mail('', { 'winmail.dat': winmail }));
    expect(elements.slice(2).map(({ text, part }) => [text, part])).toEqual([
      ['Wrapped', undefined],
      ['First', 'a.txt'],
      ['Second', 'Übersicht.txt'],
    ]);
    const { unread } = await read(mail('Hello', { 'winmail.dat': winmail.subarray(0, -10) }));
    expect(unread).toMatchObject([{ part: 'winmail.dat' }]);
  });

  test('every mail of a mailbox file is read', async () => {
    const entry = (body) => `From ada@example.com Fri Mar  1 09:00:00 2024\n${mail(body)}\n\n`;
    const lines = await outline(entry('First') + entry('Second'));
    expect(lines.filter((line) => line.startsWith('Narr'))).toEqual([
      'NarrativeText: First',
      'NarrativeText: Second',
    ]);
  });
});

describe('MSG', () => {
  const wide = (text) => Buffer.from(text, 'utf16le');
  const message = (streams) => compoundFile({ '__properties_version1.0': Buffer.alloc(32), ...streams });

  test('an Outlook mail gives its subject, body and attachment', async () => {
    const file = message({
      '__substg1.0_0037001F': wide('Grüße'),
      '__substg1.0_1000001F': wide('Hello'),
      '__attach_version1.0_#00000000/__substg1.0_3707001F': wide('c.txt'),
      '__attach_version1.0_#00000000/__substg1.0_37010102': 'Enclosed',
    });
    expect(await outline(file)).toEqual([
      'Title: Grüße',
      'Header: Attachments: c.txt',
      'NarrativeText: Hello',
      'NarrativeText: Enclosed',
    ]);
  });

  test('strings in a code page that the file does not declare are decoded', async () => {
    const file = message({ '__substg1.0_1000001E': iconv.encode('Договор аренды квартиры', 'windows-1251') });
    expect(await outline(file)).toEqual(['NarrativeText: Договор аренды квартиры']);
  });

  test('a body that exists only as RTF is read', async () => {
    const rtf = Buffer.from('{\\rtf1 Rich text}');
    const header = Buffer.alloc(16);
    header.writeUInt32LE(rtf.length + 12, 0);
    header.writeUInt32LE(rtf.length, 4);
    header.write('MELA', 8);
    const file = message({ '__substg1.0_10090102': Buffer.concat([header, rtf]) });
    expect(await outline(file)).toEqual(['NarrativeText: Rich text']);
  });
});

describe('ZIP', () => {
  test('each member is read by its content, and an unreadable one leaves only its name', async () => {
    const archive = zip({
      'a.docx': BROKEN,
      '__MACOSX/._b': 'x',
      'Büro/b.zip': zip({ 'c.pdf': '<p>Inside</p>' }),
    });
    expect(await outline(Buffer.concat([archive, Buffer.from('\r\n')]))).toEqual([
      'Title: a.docx',
      'Title: Büro/b.zip',
      'Title: c.pdf',
      'NarrativeText: Inside',
    ]);
  });

  test('a member whose data is damaged does not lose the next', async () => {
    const archive = zip({ 'a.txt': 'first '.repeat(100), 'b.txt': 'Second' });
    expect(await outline(archive.fill(0xff, 35, 45))).toContain('NarrativeText: Second');
  });
});

describe('pictures in an Office file', () => {
  const scan = async (text) =>
    Buffer.concat([await (await pictureOf(text)).jpeg().toBuffer(), Buffer.alloc(8192)]);
  const letter = (text, pictures) => docx(`<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`, pictures);

  test('scans that stand in place of text go to OCR in their order, and icons do not', async () => {
    const [first, second] = [await scan('First page'), await scan('Second page')];
    const file = letter('Copy', {
      'word/media/image10.jpeg': second,
      'word/media/image9.jpeg': first,
      'word/media/image1.png': await (await pictureOf('i')).resize(32).png().toBuffer(),
    });
    const { ocrPages } = await read(file);
    expect(ocrPages.map(({ part }) => part)).toEqual(['word/media/image9.jpeg', 'word/media/image10.jpeg']);
    expect((await partAt(file, ocrPages[1].path)).equals(second)).toBe(true);
  });

  test.each(['scans.doc', 'scans.xls', 'scans.ppt.gz'])('those of %s go to OCR', async (name) => {
    const file = fixture(name);
    const { ocrPages } = await read(file);
    expect(ocrPages.map(({ part }) => part)).toEqual(['picture 1']);
    const bytes = await partAt(file, ocrPages[0].path);
    expect(bytes.equals(fixture('sources/scan.jpg'))).toBe(true);
  });

  test('those of an RTF file do, in hexadecimal or binary', async () => {
    const jpeg = await scan('Receipt');
    const file = bytesOf(
      `{\\rtf1{\\pict\\jpegblip\\picw9{\\*\\blipuid 00ff}\n${jpeg.toString('hex').replace(/.{64}/g, '$&\n')}}`,
      ...[`{\\pict\\jpegblip\\bin${jpeg.length} `, jpeg, '}}'],
    );
    const { ocrPages } = await read(file);
    expect(ocrPages).toHaveLength(2);
    for (const { path } of ocrPages) expect((await partAt(file, path)).equals(jpeg)).toBe(true);
  });

  test('a picture beside a text that shows no more than a word is left alone', async () => {
    const file = letter('A sentence. '.repeat(20), { 'word/media/image1.jpeg': await scan('Logo') });
    expect((await read(file)).ocrPages).toEqual([]);
  });

  test('an OpenDocument text that is only a scan goes to OCR', async () => {
    const file = zip({
      mimetype: 'application/vnd.oasis.opendocument.text',
      'content.xml': '<text:p/>',
      'Pictures/1000A.jpg': await scan('Receipt'),
    });
    expect((await read(file)).ocrPages).toMatchObject([{ part: 'Pictures/1000A.jpg' }]);
  });
});

describe('objects in an Office file', () => {
  const nestedIn = async (file) => {
    const { elements, unread } = await read(file);
    return [...elements.filter(({ part }) => part).map(({ part, text }) => `${part}: ${text}`), ...unread];
  };
  const dragged = bytesOf(0, '\x02\0note.txt\0C:\\note.txt\0', 0x30000, 2, 'x\0', 7, 'Dragged');

  test.each([
    ['lease.doc', 'ObjectPool/_'],
    ['costs.xls', 'MBD0000000'],
  ])('%s gives a PDF and a file that was dragged in, and passes over a formula', async (name, folder) => {
    const file = withStreams(name, {
      [`${folder}1/CONTENTS`]: textPdf('Enclosed'),
      [`${folder}2/\x01Ole10Native`]: dragged,
      [`${folder}3/Equation Native`]: NOISE,
    });
    expect(await nestedIn(file)).toEqual(['object 1: Enclosed', 'note.txt: Dragged']);
  });

  test('a DOCX file gives a PDF', async () => {
    const file = docx('', {
      'word/_rels/document.xml.rels': relationships({ oleObject: 'a.bin' }),
      'word/a.bin': compoundFile({ CONTENTS: textPdf('Enclosed') }),
    });
    expect(await nestedIn(file)).toEqual(['a.bin: Enclosed']);
  });

  test('a PPT file gives a workbook', async () => {
    expect(await nestedIn(fixture('scans.ppt.gz'))).toContain('object 1: Embedded cell');
  });
});

describe('EPUB', () => {
  const book = {
    mimetype: 'application/epub+zip',
    'META-INF/container.xml': '<rootfile full-path="book/index.opf"/>',
    'book/index.opf': `<package><dc:title>Tales</dc:title>
      <item id="a" href="a.xhtml"/><item id="b" href="b%20b.xhtml"/><itemref idref="b"/><itemref idref="a"/></package>`,
    'book/a.xhtml': '<html><head><title/></head><body><p>Last</p></body></html>',
    'book/b b.xhtml': '<h1>First</h1>',
  };

  test('chapters come in reading order', async () => {
    expect(await outline(zip(book))).toEqual(['Header: Tales', 'Title: First', 'NarrativeText: Last']);
  });

  test('encrypted chapters are refused', async () => {
    const locked = zip({ ...book, 'META-INF/encryption.xml': '<CipherReference URI="book/a.xhtml"/>' });
    await expect(read(locked)).rejects.toMatchObject({ code: 'PASSWORD_PROTECTED' });
  });
});
