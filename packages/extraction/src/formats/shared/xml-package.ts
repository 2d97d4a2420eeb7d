import { posix } from 'node:path';
import { TextDecoder } from 'node:util';
import type { Budget } from '../../budget.ts';
import { ZipArchive, type ZipMember } from '../../containers/zip-archive.ts';
import { type Attributes, type MarkupHandler, xmlParser } from './markup.ts';
import { passwordProtected } from './refusals.ts';

/** A part is in UTF-8, or else in UTF-16 with a byte order mark. */
const UTF_16_BY_FIRST_BYTE = new Map([
  [0xff, 'utf-16le'],
  [0xfe, 'utf-16be'],
]);

/** Named stretches of XML: the parts of a package, or the sections of a document that is one file. */
export type XmlParts = Pick<XmlPackage, 'scan'>;

/** A ZIP file of XML parts: an Office Open XML, OpenDocument or EPUB file. */
export class XmlPackage {
  readonly #archive: ZipArchive;
  readonly #budget: Budget;

  private constructor(archive: ZipArchive, budget: Budget) {
    this.#archive = archive;
    this.#budget = budget;
  }

  static async open(bytes: Buffer, budget: Budget): Promise<XmlPackage> {
    return new XmlPackage(await ZipArchive.open(bytes), budget);
  }

  get parts(): string[] {
    return this.#archive.members.map(({ name }) => name);
  }

  has(part: string): boolean {
    return this.#archive.find(part) !== undefined;
  }

  /** The part that a link in the part `from` leads to, if the package holds it. */
  resolve(from: string, link: string): string | undefined {
    const path = posix.resolve('/', posix.dirname(from), link.replaceAll('\\', '/')).slice(1);
    const unescaped = path.replace(/(?:%[\da-f]{2})+/gi, (run) =>
      Buffer.from(run.replaceAll('%', ''), 'hex').toString(),
    );
    return [path, unescaped].find((part) => this.has(part));
  }

  read(part: string): Promise<Buffer> {
    return this.#archive.read(this.#member(part), this.#budget);
  }

  /** Streams a part through the handler, so that its XML is never in memory as a whole. */
  async scan(part: string, handler: MarkupHandler): Promise<void> {
    const parser = xmlParser(handler);
    let decoder: TextDecoder | undefined;
    for await (const chunk of this.#archive.stream(this.#member(part), this.#budget)) {
      decoder ??= new TextDecoder(UTF_16_BY_FIRST_BYTE.get(chunk[0]!));
      parser.write(decoder.decode(chunk, { stream: true }));
    }
    parser.end();
  }

  /** The attributes of every element of this name; none if the part is absent. */
  async elements(part: string, wanted: string): Promise<Attributes[]> {
    const found: Attributes[] = [];
    if (!this.has(part)) return found;
    await this.scan(part, {
      open(name, attributes) {
        if (name === wanted) found.push(attributes);
      },
    });
    return found;
  }

  #member(part: string): ZipMember {
    const member = this.#archive.find(part);
    if (!member) throw new Error('A required part is missing.');
    if (member.isEncrypted) throw passwordProtected();
    return member;
  }
}
