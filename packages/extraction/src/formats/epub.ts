import { ProcessingError } from '@dpq/runtime';
import { decodeMarkup } from '../decoding/decode-text.ts';
import type { ParseContext, ParseFormat } from '../format.ts';
import { addHtml } from './html.ts';
import { XmlPackage } from './shared/xml-package.ts';

/** Adds the book's title and authors, and gives the parts of its chapters in reading order. */
async function readContents(book: XmlPackage, part: string, context: ParseContext): Promise<Set<string>> {
  const links = new Map<string | undefined, string | undefined>();
  const order: (string | undefined)[] = [];
  let credits = '';
  await book.scan(part, {
    open(name, attributes) {
      if (name === 'item') links.set(attributes.id, attributes.href);
      if (name === 'itemref') order.push(attributes.idref);
      if (name === 'title' || name === 'creator') credits += '\n';
    },
    text(text, parent) {
      if (parent === 'title' || parent === 'creator') credits += text;
    },
  });
  context.add({ type: 'Header', text: credits.trim() });
  return new Set(order.flatMap((id) => book.resolve(part, links.get(id) ?? '') ?? []));
}

export const parse: ParseFormat = async (bytes, context) => {
  const book = await XmlPackage.open(bytes, context.budget);
  const [root] = await book.elements('META-INF/container.xml', 'rootfile');
  const chapters = await readContents(book, root?.['full-path'] ?? '', context);

  // Books without copy protection also list files here: their obfuscated fonts.
  const encrypted = await book.elements('META-INF/encryption.xml', 'CipherReference');
  if (encrypted.some(({ URI = '' }) => chapters.has(book.resolve('', URI) ?? ''))) {
    throw new ProcessingError('PASSWORD_PROTECTED', 'The book is encrypted by a copy protection.');
  }
  for (const chapter of chapters) {
    if (!/\.(?:jpe?g|png|gif)$/i.test(chapter)) addHtml(decodeMarkup(await book.read(chapter)), context);
  }
};
