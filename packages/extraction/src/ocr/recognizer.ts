import type { PageTransform } from '../elements.ts';
import type { PlacedWord } from '../layout/rows.ts';

export interface PageToRecognize {
  /** The PDF or picture that holds the page. Only a confined process may parse it. */
  bytes: Buffer;
  page: number;
  /** Tesseract's codes, such as `deu`. */
  languages: readonly string[];
  signal: AbortSignal;
}

export interface Recognition {
  /** In reading order, each with its box on the transformed page and its confidence. */
  words: PlacedWord[];
  transform: PageTransform;
}

/** An OCR engine. It sets a page upright and finds its words. */
export interface PageRecognizer {
  recognize(page: PageToRecognize): Promise<Recognition>;
  /** Ends the engine's processes. */
  close(): void;
}
