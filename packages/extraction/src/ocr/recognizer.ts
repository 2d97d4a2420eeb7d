import type { PageTransform } from '../elements.ts';
import type { Edges, PlacedWord } from '../layout/rows.ts';
import { UNCHANGED } from '../pictures/transform.ts';
import type { OcrPicture } from '../render-page.ts';

export interface PageToRecognize {
  /** An engine sees only these pixels, which a parser has drawn, and never a user's file. */
  picture: OcrPicture;
  /** Tesseract's codes, such as `deu`. */
  languages: readonly string[];
  /** Another engine can take the page, so this one may give up early on a page that does not suit it. */
  hasFallback?: boolean;
  signal: AbortSignal;
}

export interface Recognition {
  /** In reading order, each with its box on the transformed page and its confidence. */
  words: PlacedWord[];
  /** The lines of tables and forms, in the unit of the words' edges. */
  rules: Edges[];
  transform: PageTransform;
  /** The mean over all that the engine took for text, also what it left out as noise. Null if there was none. */
  confidence: number | null;
  /** The share of the printed lines that the engine found and could not read, if it can tell. */
  unreadShare?: number;
}

export const NOTHING: Recognition = { words: [], rules: [], transform: UNCHANGED, confidence: null };

/** An OCR engine. It sets a page upright and finds its words. */
export interface PageRecognizer {
  recognize(page: PageToRecognize): Promise<Recognition>;
  /** Ends the engine's processes. */
  close(): void;
}
