import { type Element, meanConfidence } from './elements.ts';

/** OCR that is less sure than this, as it is of a script that it does not know, is no judge of a layer. */
const TRUSTED_CONFIDENCE = 0.75;
/** Two good engines agree on more of a page's words and numbers. */
const MIN_AGREEMENT = 0.95;
/** The other way round: OCR that finds so much less than the layer holds has missed part of the page. */
const MIN_LENGTH_SHARE = 0.5;
/** Letters. A scanner's stray ones do not run on for so long. */
const MIN_PHRASE_LENGTH = 15;
/** Words that follow each other in a script other than Latin. */
const PHRASE = /(?:[[\p{L}\p{M}]--\p{sc=Latin}]{2,}[\s,]*)+/gv;

const hasOtherScript = (elements: readonly Element[]): boolean =>
  elements.some(({ text }) =>
    text.match(PHRASE)?.some((phrase) => phrase.replace(/[\s,]/g, '').length >= MIN_PHRASE_LENGTH),
  );

const wordsOf = (elements: readonly Element[]): string[] =>
  elements.flatMap(({ text }) => text.toLowerCase().match(/\p{sc=Han}|[\p{L}\p{N}]+/gu) ?? []);

/** Whether the text that a scanner has laid over a page is worse than what OCR finds in the page's picture. */
export function isPoorLayer(layer: readonly Element[], recognized: readonly Element[]): boolean {
  if ((meanConfidence(recognized) ?? 0) < TRUSTED_CONFIDENCE) return false;
  // On a page in two scripts, OCR is sure of the one that it knows and passes over the other.
  if (hasOtherScript(layer) && !hasOtherScript(recognized)) return false;
  const [inLayer, inPicture] = [wordsOf(layer), wordsOf(recognized)];
  if (inPicture.join('').length < MIN_LENGTH_SHARE * inLayer.join('').length) return false;
  const unmatched = Map.groupBy(inLayer, (word) => word);
  const shared = inPicture.filter((word) => unmatched.get(word)?.pop()).length;
  return 2 * shared < MIN_AGREEMENT * (inLayer.length + inPicture.length);
}
