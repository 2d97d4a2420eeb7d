import { ProcessingError } from '@dpq/runtime';
import { Budget, type ExtractionLimits } from './budget.ts';
import { type Draft, wordBoxLimiter } from './draft.ts';

/** Joins the drafts of a PDF's page ranges, in order, into that of the whole file, which the limits apply to. */
export class DraftJoiner {
  readonly #budget: Budget;
  readonly #limitBoxes = wordBoxLimiter();
  readonly #parts: Draft[] = [];

  constructor(limits: ExtractionLimits) {
    this.#budget = new Budget(limits);
  }

  /** Gives the draft as it is kept, which may be without word boxes. */
  add(draft: Draft): Draft {
    for (const { text } of [...draft.elements, ...draft.xml])
      this.#budget.spend('textBytes', Buffer.byteLength(text));
    const kept = { ...draft, elements: draft.elements.map(this.#limitBoxes) };
    this.#parts.push(kept);
    return kept;
  }

  finish(): Draft {
    const parts = this.#parts;
    const { mediaType, pageCount } = parts[0]!;
    const unread = parts.flatMap((draft) => draft.unread);
    if (unread.filter(({ part }) => part === undefined).length === pageCount) {
      throw new ProcessingError('CORRUPT_FILE', 'No page of the PDF can be read.');
    }
    let elementsBefore = 0;
    const ocrPages = parts.flatMap((draft) => {
      const moved = draft.ocrPages.map((page) => ({ ...page, position: elementsBefore + page.position }));
      elementsBefore += draft.elements.length;
      return moved;
    });
    const codes = parts.flatMap((draft) => draft.codes ?? []);
    return {
      mediaType,
      pageCount,
      elements: parts.flatMap((draft) => draft.elements),
      xml: parts.flatMap((draft) => draft.xml),
      unread,
      ocrPages,
      ...(codes.length > 0 && { codes }),
    };
  }
}
