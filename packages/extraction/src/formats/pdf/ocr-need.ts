export interface PageEvidence {
  /** The words of the text layer. */
  words: readonly string[];
  /** How many of their characters have no known meaning. */
  unmapped: number;
  /** The share of the page that pictures cover. */
  pictureShare: number;
  /** Pictures, paths and other things that are drawn, text aside. */
  drawings: number;
  /** Most of the text is invisible, which is how an earlier OCR lays it over a scan. */
  isHidden: boolean;
  /** Looks at the page itself, which is slow. */
  showsOtherText(): boolean;
}

/** `replace` discards the text layer; `add` keeps it and reads the rest of the page. */
export type OcrNeed = 'none' | 'replace' | 'add';

/** Characters. A stamp, a caption or a letterhead has fewer; a typed page has ten times as many. */
const LITTLE_TEXT = 300;
/** With more, a page is a typed one whatever lies behind its text. */
const MUCH_TEXT = 2000;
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

export function ocrNeed(evidence: PageEvidence): OcrNeed {
  const { words, unmapped, pictureShare, drawings, isHidden } = evidence;
  if (words.length === 0) return drawings > 0 ? 'replace' : 'none';
  if (isJunk(words, unmapped)) return 'replace';
  const length = words.reduce((sum, word) => sum + word.length, 0);
  if (length >= LITTLE_TEXT) {
    // A scan under a long stamp differs from a letter on printed paper only in what its picture shows.
    const mayBeScan = pictureShare >= PAGE_PICTURE && length < MUCH_TEXT && !isHidden;
    return mayBeScan && evidence.showsOtherText() ? 'add' : 'none';
  }
  return pictureShare >= LARGE_PICTURE || (drawings >= MANY_DRAWINGS && length < LITTLE_TEXT / 6)
    ? 'add'
    : 'none';
}
