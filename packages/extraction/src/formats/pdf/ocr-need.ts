export interface PageEvidence {
  page: number;
  /** The words of the text layer. */
  words: readonly string[];
  /** How many of their characters have no known meaning. */
  unmapped: number;
  /** A ligature was found, but not which letters it stands for. */
  hasDoubtfulLigature: boolean;
  /** The share of the page that pictures cover. */
  pictureShare: number;
  /** Pictures, paths and other things that are drawn, text aside. */
  drawings: number;
  /** Most of the text is invisible, which is how an earlier OCR lays it over a scan. */
  isHidden: boolean;
  /** Most of the text lies under a picture, which is another way to hide it, unless that is a watermark. */
  isCovered: boolean;
  /** Looks at the page itself, which is slow. */
  picturesShowText(): boolean;
}

/**
 * `replace` discards the text layer, and `compare` does so if OCR shows it to be poor. `add` keeps it and
 * recognises the rest of the page, and `pictures` only the pictures.
 */
export type OcrNeed = 'none' | 'replace' | 'compare' | 'add' | 'pictures';

/** Characters. A stamp, a caption or a letterhead has fewer; a typed page has ten times as many. */
const LITTLE_TEXT = 300;
/** Dates, sums and senders stand on the first pages, so a hidden layer is always compared with the picture there. */
const COMPARED_PAGES = 3;
const LARGE_PICTURE = 0.2;
const PAGE_PICTURE = 0.5;
/** Letters that were turned into outlines are one path each. */
const MANY_DRAWINGS = 200;

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

/** Some fonts need no character map, since their codes are Unicode. Mere glyph numbers never form such words. */
function looksLikeWords(words: readonly string[]): boolean {
  const letters = words.join(' ').replace(/[\d\p{P}\p{S}]/gu, '');
  const length = count(letters, /\S/gu);
  const chinese = count(letters, /[\u4E00-\u9FFF]/g);
  const latin = (letters.match(/(?<!\S)(?=\p{sc=Latin}{2})\p{Lu}?\p{Ll}+(?!\S)/gu) ?? []).join('');
  const isLatin =
    latin.length >= Math.max(20, 0.6 * length) && count(latin, /[aeiouy]/gi) > 0.28 * latin.length;
  return isLatin || chinese >= Math.max(8, 0.95 * length);
}

/** Whether the text is what a font without a correct character map gives. */
function isJunk(words: readonly string[], unmapped: number): boolean {
  // Leaders, rules and bullets are no evidence either way.
  const text = words.join('').replace(/[.\-_=*·•…|\u2500-\u25FF\uF0A7\uF0B7]/g, '');
  const tooMany = 0.3 * Math.max(text.length, 10);
  if (count(text, /[\p{Cc}\p{Co}\p{Cn}\uFFFD]/gu) > tooMany) return true;
  if (unmapped > tooMany && !looksLikeWords(words)) return true;
  if (text.length < 40) return false;
  if (count(text, /[\p{L}\p{M}\p{N}]/gu) < 0.4 * text.length) return true;
  // In every language that is written in Latin letters, about two in five are vowels.
  const latin = words.filter((word) => /^[a-z]{3,}$/i.test(word)).join('');
  return latin.length >= Math.max(100, text.length / 3) && count(latin, /[aeiouy]/gi) < 0.22 * latin.length;
}

/** A ligature whose font does not say what it means. Leaving it out would turn "Kaution" into "Kauon". */
const LOST_LETTERS = /[a-z]{2}[\p{Cc}\p{Co}\uFFFD][a-z]|[A-Za-z][\p{Cc}\p{Co}\uFFFD][a-z]{2}/u;

/** Whether the text has the faults of a scanner's OCR: letters placed one by one, stray scripts or garbled words. */
function looksMisrecognized(words: readonly string[]): boolean {
  const share = (pattern: RegExp) => words.filter((word) => pattern.test(word)).length / words.length;
  const otherScript = share(
    /[\p{sc=Arabic}\p{sc=Cyrillic}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u,
  );
  return (
    share(/^\p{sc=Latin}$/u) > 0.2 ||
    (otherScript > 0 && otherScript < 0.3) ||
    share(/\p{Ll}[\d~^|\\{}<>!]+\p{Ll}|\p{Ll}\p{Lu}{2}/u) > 0.03
  );
}

export function ocrNeed(evidence: PageEvidence): OcrNeed {
  const { page, words, unmapped, pictureShare, drawings, isHidden, isCovered } = evidence;
  if (words.length === 0) return drawings > 0 ? 'replace' : 'none';
  if (isJunk(words, unmapped)) return 'replace';
  const hasLostLetters = evidence.hasDoubtfulLigature || words.some((word) => LOST_LETTERS.test(word));
  if (!isHidden && hasLostLetters) return 'replace';
  const length = words.reduce((sum, word) => sum + word.length, 0);
  const hasLittleText = length < LITTLE_TEXT;
  if (isHidden && pictureShare >= LARGE_PICTURE) {
    return page <= COMPARED_PAGES || hasLittleText || looksMisrecognized(words) ? 'compare' : 'none';
  }
  if (isCovered && looksMisrecognized(words)) return 'compare';
  const hasOutlinedLetters = drawings >= MANY_DRAWINGS && length < LITTLE_TEXT / 6;
  if (hasOutlinedLetters || (hasLittleText && pictureShare >= PAGE_PICTURE)) return 'add';
  // The quick search for text misses a receipt that was photographed askew.
  const mayBePhoto = hasLittleText && pictureShare >= LARGE_PICTURE;
  return mayBePhoto || evidence.picturesShowText() ? 'pictures' : 'none';
}
