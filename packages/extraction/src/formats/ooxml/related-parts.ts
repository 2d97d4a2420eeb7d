import { posix } from 'node:path';
import type { ElementType } from '../../elements.ts';
import type { ParseContext } from '../../format.ts';
import { Flow } from '../shared/flow.ts';
import { parseObject } from '../shared/ole-objects.ts';
import type { XmlPackage } from '../shared/xml-package.ts';
import { DrawingText } from './drawing-text.ts';
import { Relationships } from './relationships.ts';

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
    for (const part of this.#unseen(related.parts('aFChunk', 'package', 'oleObject'))) {
      await parseObject(await this.#file.read(part), posix.basename(part), this.#context);
    }
  }

  #unseen(parts: string[]): string[] {
    const unseen = parts.filter((part) => !this.#seen.has(part));
    for (const part of unseen) this.#seen.add(part);
    return unseen;
  }
}
