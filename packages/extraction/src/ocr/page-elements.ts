import type { RecognizedPage } from '../draft.ts';
import { mapBox, turnBox } from '../layout/boxes.ts';
import { layOut } from '../layout/lay-out.ts';
import { isMarked } from '../pictures/ink.ts';
import { toOriginal, UNCHANGED } from '../pictures/transform.ts';
import type { OcrPicture } from '../render-page.ts';
import type { Recognition } from './recognizer.ts';

/** A page with a lower mean confidence has no usable text. */
const LEGIBLE = 0.5;
/** Dashed rules and logos, which give no text either, make up less of a receipt's lines. */
const MAX_UNREAD_SHARE = 0.25;
/** Barcodes are found before a page is straightened. Up to so many degrees, their boxes still fit it. */
const MAX_SKEW_OF_CODE = 2;

/** Lays out what an engine has found on a page. */
export function pageElements(recognition: Recognition, picture: OcrPicture, page: number): RecognizedPage {
  const { words, rules, transform, confidence, unreadShare = 0 } = recognition;
  // A typed page stays as it is, even if a picture on it is askew.
  const original = picture.raster.isBesideText && toOriginal(transform, picture.raster);
  const placed = original ? words.map((word) => ({ ...word, box: mapBox(word.box, original) })) : words;
  const hasNoUsableText =
    isMarked(picture.ink) &&
    picture.codes.length === 0 &&
    (words.length === 0 || (confidence ?? 0) < LEGIBLE);
  const isIllegible = hasNoUsableText || unreadShare > MAX_UNREAD_SHARE;
  const correction = original ? UNCHANGED : transform;
  const isNearlyStraight = !correction.keystone && Math.abs(correction.skew) <= MAX_SKEW_OF_CODE;
  return {
    elements: layOut(placed, page, rules),
    correction,
    codes: picture.codes.map((code) => ({
      ...code,
      box: code.box && isNearlyStraight ? turnBox(code.box, correction.turn) : null,
    })),
    ...(isIllegible && { isIllegible }),
  };
}
