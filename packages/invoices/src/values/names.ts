import { comparable, type Found, foundAt, similarity } from './fold.ts';

/** Forms that no word can be taken for, in any case. A space stands for optional punctuation. */
const LONG_FORMS = [
  '(?:g?gmbh|ug|ag|se) (?:&|u|und|\\+) co (?:kgaa|kg|ohg)|g?gmbh|ges m b h|mbh|ug \\(haftungsbeschr\\S{1,2}nkt\\)',
  'kgaa|ohg|gbr|partg(?: mbb)?',
  '(?:pvt|pty|pte|private|co),? (?:ltd|limited)|ltd|limited|llc|llp|plc|inc|incorporated|corp|corporation',
  'sdn bhd|sdn|bhd|berhad|s/b',
  's a r l|s\\S r l|sasu|eurl|bvba|sprl|vof|sagl|s r l s?|s p a(?=\\.)|s l u|s r o|d o o|sp z o o|unipessoal lda|lda|aps|oyj|kft|zrt',
].map((forms) => forms.replaceAll(' ', '[., ]{0,2}'));
/** Forms that are also words or initials, and count only as they are usually written. */
const SHORT_FORMS = String.raw`AG|UG|KG|SE|eG|e\. ?[KVGU]\.?|SAS|S\.A\.S|SNC|S\.n\.c|S\.?A|S\.?L|SpA|S\.p\.A|[BN]\.? ?V|V\.O\.F|d\.d|AB|ASA?|A/S|Oy|OÜ|UAB|SIA|L\.?P|PLT|& ?C[Oo]|Co(?=\.)`;

const LEGAL_FORMS = [
  new RegExp(
    String.raw`(?<=\S[ ,_.)] ?|\p{L}{3}(?=gmbh|sdn.?.?bhd))(?:${LONG_FORMS.join('|')})(?![\p{L}\d])\.?`,
    'giu',
  ),
  new RegExp(
    String.raw`(?<=[\p{L}).],? )(?:${SHORT_FORMS})(?![\p{L}\d]|[.,]? ?\d| \p{Lu}\p{Ll}+ HR)\.?`,
    'gu',
  ),
];

/** The legal forms that follow a word in a text, such as `GmbH` and `Pty Ltd`, from left to right. */
export function findLegalForms(text: string): Found[] {
  const [long = [], short = []] = LEGAL_FORMS.map((pattern) =>
    [...text.matchAll(pattern)].map((match) => foundAt(match, match[0])),
  );
  const isApart = (form: Found): boolean =>
    long.every((other) => form.end < other.start - 2 || form.start >= other.end);
  return [...long, ...short.filter(isApart)].sort((a, b) => a.start - b.start);
}

/** What OCR makes of the legal forms that are too long to be anything else. */
const MISREAD_FORMS: [RegExp, string][] = [
  [/\bG[mn]b[HIl]\b|\bGmhH\b/g, 'GmbH'],
  [/\b[S5][DOI0][NH](?=[. ]{0,2}[B83][HIN][DO0]\b)/g, 'SDN'],
  [/(?<=\bSDN[. ]{0,2})[B83][HIN][DO0]\b/g, 'BHD'],
  [/(?<=\p{L} )[S5]\/[B8]\b/gu, 'S/B'],
];

/** The length stays the same. */
export function withLegalFormsMended(text: string): string {
  return MISREAD_FORMS.reduce((mended, [pattern, form]) => mended.replace(pattern, form), text);
}

/** The letters and digits of a name before its legal form, in which spellings of one firm agree. */
export function nameKey(name: string): string {
  return comparable(name.slice(0, findLegalForms(name)[0]?.start));
}

/** Whether two spellings name one firm, whatever their legal forms and despite a misread letter. */
export function isSameName(a: string, b: string): boolean {
  const [first, second] = [nameKey(a), nameKey(b)];
  return first !== '' && Math.abs(first.length - second.length) <= 3 && similarity(first, second) >= 0.88;
}
