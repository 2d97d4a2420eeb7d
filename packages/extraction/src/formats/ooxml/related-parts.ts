import { posix } from 'node:path';
import { unlessOverLimit } from '../../budget.ts';
import type { ElementType } from '../../elements.ts';
import type { ParseContext, ParseFormat } from '../../format.ts';
import { Flow } from '../shared/flow.ts';
import { parseObject } from '../shared/ole-objects.ts';
import { withPictures } from '../shared/with-pictures.ts';
import { XmlPackage } from '../shared/xml-package.ts';
import { DrawingText } from './drawing-text.ts';
import { Relationships } from './relationships.ts';

const EMBEDDED = ['aFChunk', 'package', 'oleObject'];

/** Makes the parser of one of the three formats. A search for parts to scan reads only its embedded files. */
export function officePackage(
  parseText: (file: XmlPackage, context: ParseContext) => Promise<void>,
): ParseFormat {
  return withPictures(async (bytes, context) => {
    const file = await XmlPackage.open(bytes, context.budget);
    if (!context.isScanning) return parseText(file, context);
    const parts = new RelatedParts(file, context);
    for (const list of file.parts.filter((part) => /\.rels$/i.test(part))) {
      const source = list.replace(/_rels\/([^/]*)\.rels$/i, '$1');
      await Relationships.of(file, source)
        .then((related) => parts.addEmbedded(related))
        .catch(unlessOverLimit);
    }
  });
}

/** The parts that all three Office formats hang on a page, slide or sheet. */
export class RelatedParts {
  readonly #file: XmlPackage;
  readonly #context: ParseContext;
  /** A part is read once, however many pages point to it. */
  readonly #seen = new Set<string>();

  constructor(file: XmlPackage, context: ParseContext) {
    this.#file = file;
    this.#context = context;
  }

  async addText(parts: string[], page: number | null, type?: ElementType): Promise<void> {
    for (const part of this.#unseen(parts)) {
      const flow = new Flow(this.#context, page, type);
      await this.#file.scan(part, new DrawingText(flow, false));
      flow.finish();
    }
  }

  /** Adds the fixed text of the layout and master that a slide is built on. */
  async addTemplates(related: Relationships, page: number): Promise<void> {
    for (const layout of this.#unseen(related.parts('slideLayout'))) {
      const masters = (await Relationships.of(this.#file, layout)).parts('slideMaster');
      const flow = new Flow(this.#context, page, 'Footer');
      for (const part of [layout, ...this.#unseen(masters)])
        await this.#file.scan(part, new DrawingText(flow, true));
      flow.finish();
    }
  }

  /** Adds charts, diagrams and embedded documents. */
  async addObjects(related: Relationships, page: number | null): Promise<void> {
    await this.addText(related.parts('chart', 'chartEx', 'diagramData'), page, 'UncategorizedText');
    await this.addEmbedded(related);
  }

  async addEmbedded(related: Relationships): Promise<void> {
    for (const part of this.#unseen(related.parts(...EMBEDDED))) {
      await parseObject(await this.#file.read(part), posix.basename(part), this.#context);
    }
  }

  #unseen(parts: string[]): string[] {
    const unseen = parts.filter((part) => !this.#seen.has(part));
    for (const part of unseen) this.#seen.add(part);
    return unseen;
  }
}
