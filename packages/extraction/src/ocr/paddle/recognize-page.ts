import { meanConfidence } from '../../elements.ts';
import { mapBox } from '../../layout/boxes.ts';
import { placeRules } from '../../layout/rules.ts';
import { markBold } from '../../pictures/bold-words.ts';
import { findRules } from '../../pictures/find-rules.ts';
import { straighten } from '../../pictures/straighten.ts';
import { toOriginal, toTransformed, transformedSize } from '../../pictures/transform.ts';
import type { OcrPicture } from '../../render-page.ts';
import type { Recognition } from '../recognizer.ts';
import { findLines } from './find-lines.ts';
import type { Models } from './models.ts';
import { placeWords } from './place-words.ts';
import { recognizeLines } from './recognize-lines.ts';
import { padded, type Point, stripAround } from './strip.ts';
import { unreadShareOf } from './unread-lines.ts';

/** The share of the page's longer side that is searched around its ink. */
const MARGIN = 0.02;

export async function recognizePage(
  models: Models,
  { raster, slant, ink }: OcrPicture,
): Promise<Recognition> {
  const [left, top, right, bottom] = ink.box;
  const corners = [left, right].flatMap((x) =>
    [top, bottom].map((y): Point => [x * raster.width, y * raster.height]),
  );
  const expectedAngle = (((slant.sideways ? 90 : 0) - slant.skew) * Math.PI) / 180;
  const area = padded(stripAround(corners, expectedAngle), MARGIN * Math.max(raster.width, raster.height));
  const { lines, angle } = await recognizeLines(models, raster, await findLines(models, raster, area));
  const { words, transform, exact } = placeWords(lines, angle, raster);
  const [original, level] = [toOriginal(transform, raster), toTransformed(exact, raster)];
  const straight = await straighten(raster, transform);
  const levelled = findRules(straight).map((rule) => mapBox(rule, (x, y) => level(...original(x, y))));
  const rules = placeRules(levelled, transformedSize(exact, raster));
  return {
    words: markBold(words, straight),
    rules,
    transform,
    confidence: meanConfidence(lines.flatMap((line) => line.words)),
    unreadShare: unreadShareOf(lines),
  };
}
