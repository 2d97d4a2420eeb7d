import { type Draft, type OcrPage, type RecognizedPage, wordBoxLimiter } from './draft.ts';
import { type Element, type Extraction, type ExtractionMethod, meanConfidence } from './elements.ts';
import { isPoorLayer } from './hidden-layer.ts';
import { turnElement } from './layout/boxes.ts';
import { rankTitles } from './layout/levels.ts';

/** What is less sure in an illustration is more likely a pattern in it than text. */
const MIN_ILLUSTRATION_CONFIDENCE = 0.7;

const isAnnotation = ({ type }: Element) => type === 'Note' || type === 'FormField';

/** A page's typed and recognised elements together, or nothing if OCR has not improved on the typed ones. */
function merge({ reason }: OcrPage, typed: Element[], result: RecognizedPage): Element[] | undefined {
  const turned = (elements: Element[]) =>
    elements.map((element) => turnElement(element, result.correction.turn));
  if (reason === 'scan') return [...turned(typed), ...result.elements];
  if (reason === 'hiddenLayer') {
    const layer = typed.filter((element) => !isAnnotation(element));
    return isPoorLayer(layer, result.elements)
      ? [...result.elements, ...turned(typed.filter(isAnnotation))]
      : undefined;
  }
  const found = result.elements.filter(({ confidence = 0 }) => confidence >= MIN_ILLUSTRATION_CONFIDENCE);
  if (found.length === 0) return undefined;
  // A letterhead comes before the letter.
  const top = typed.reduce((least, { box }) => Math.min(least, box?.[1] ?? 1), 1);
  const { above = [], below = [] } = Object.groupBy(found, ({ box }) => (box![3] <= top ? 'above' : 'below'));
  return [...above, ...typed, ...below];
}

function methodOf(elements: readonly Element[], ocrPageCount: number): ExtractionMethod {
  if (ocrPageCount === 0) return 'text';
  return elements.every(({ confidence }) => confidence !== undefined) ? 'ocr' : 'mixed';
}

/** Puts recognised pages, given in the order of `draft.ocrPages`, into their places. */
export function assemble(draft: Draft, recognized: readonly RecognizedPage[]): Extraction {
  const stretches: Element[][] = [];
  const corrections: Extraction['corrections'] = {};
  const recognizers: Extraction['recognizers'] = {};
  const unread = [...draft.unread];
  const codes = [...(draft.codes ?? [])];
  let [taken, ocrPageCount, illegiblePages] = [0, 0, 0];
  for (const [index, ocrPage] of draft.ocrPages.entries()) {
    const { position, page, part, path, reason } = ocrPage;
    const result = recognized[index];
    if (!result) throw new RangeError('A page that needs OCR has no result.');
    const origin = part === undefined ? {} : { part };
    if (result.isDamaged) unread.push({ ...origin, page, code: 'CORRUPT_FILE' });
    // The pictures of a typed page may have been searched for codes twice.
    const isNew = ({ text }: { text: string }): boolean =>
      !codes.some((code) => code.page === page && code.text === text);
    if (path.length === 0)
      codes.push(...(result.codes ?? []).filter(isNew).map((code) => ({ ...code, page })));

    const before = draft.elements.slice(taken, position);
    const typed = before.splice(before.findLastIndex((own) => own.page !== page || own.part !== part) + 1);
    const elements = result.elements.map((element) => ({ ...element, page, ...origin }));
    const merged = merge(ocrPage, typed, { ...result, elements });
    stretches.push(before, merged ?? typed);
    taken = position;
    if (!merged) continue;

    ocrPageCount += 1;
    const { correction, recognizer } = result;
    if (recognizer) recognizers[recognizer] = (recognizers[recognizer] ?? 0) + 1;
    if (result.isIllegible && reason === 'scan') illegiblePages += 1;
    if (path.length === 0 && (correction.turn || correction.skew || correction.keystone))
      corrections[page] = correction;
  }
  const elements = rankTitles([...stretches, draft.elements.slice(taken)].flat()).map(wordBoxLimiter());
  return {
    mediaType: draft.mediaType,
    pageCount: draft.pageCount,
    method: methodOf(elements, ocrPageCount),
    ocrPageCount,
    confidence: meanConfidence(elements),
    recognizers,
    illegiblePages,
    corrections,
    elements,
    xml: draft.xml,
    ...(codes.length > 0 && { codes }),
    unread,
  };
}
