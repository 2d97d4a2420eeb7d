import { groupNeighbours } from '../../layout/rows.ts';
import type { Raster } from '../raster.ts';
import { type Blob, type Blobs, heightOf, widthOf } from '../blobs.ts';

const LETTER = { minHeight: 6, maxHeight: 200, maxWidth: 400 };
/** A run of letters that touch has holes too, but is never this much higher than they are. */
const PANEL_TO_LETTER_HEIGHT = 1.5;
const MIN_PANEL = { letters: 3, width: 60, area: 3000 };

const fitsLetter = (blob: Blob) => heightOf(blob) <= LETTER.maxHeight && widthOf(blob) <= LETTER.maxWidth;

function isPanel(blob: Blob, holes: Blob[]): boolean {
  // The holes of dark letters are nearly solid; a light letter fills about half of its box.
  const letters = holes.filter(
    (hole) => heightOf(hole) >= LETTER.minHeight && hole.area < 0.65 * heightOf(hole) * widthOf(hole),
  );
  const holeArea = holes.reduce((sum, hole) => sum + hole.area, 0);
  return (
    letters.filter((hole) => heightOf(blob) >= PANEL_TO_LETTER_HEIGHT * heightOf(hole)).length >=
      MIN_PANEL.letters && blob.area >= Math.max(MIN_PANEL.area, 3 * holeArea)
  );
}

/**
 * Rewrites light text on a dark ground, such as a table's head, as dark text on white. Tesseract would
 * take the panel for a picture and skip it. Tells whether there was any.
 */
export function invertDarkPanels({ data, width }: Raster, { blobs, rows }: Blobs, paper: number): boolean {
  const smallHoles = blobs.filter((blob) => !blob.dark && fitsLetter(blob));
  const panelOf = new Map<Blob | null, Blob>();
  for (const [blob, holes] of Map.groupBy(smallHoles, (hole) => hole.around)) {
    if (blob && isPanel(blob, holes)) panelOf.set(blob, blob);
  }
  if (panelOf.size === 0) return false;
  // Blobs come after the one around them: a panel, then its letters, then the holes in those.
  for (const blob of blobs) {
    const panel = panelOf.get(blob.around);
    if (panel && fitsLetter(blob)) panelOf.set(blob, panel);
  }

  for (const [y, runs] of rows.entries()) {
    for (const span of groupNeighbours(runs, (a, b) => panelOf.get(a.blob) === panelOf.get(b.blob))) {
      const { blob, start } = span[0]!;
      const { end } = span.at(-1)!;
      const panel = panelOf.get(blob);
      if (!panel || end - start < MIN_PANEL.width) continue;
      const ground = panel.brightness / panel.area;
      for (let at = y * width + start; at < y * width + end; at++) {
        data[at] = 255 - Math.min(255, (255 * Math.abs(data[at]! - ground)) / (paper - ground));
      }
    }
  }
  return true;
}
