/** Folded. German shortens the last part of a compound as it does the word: Goethestr., Kundennr., Marktpl. */
const ABBREVIATIONS: [short: RegExp, long: string][] = [
  [/str$/, 'strasse'],
  [/nr$/, 'nummer'],
  [/(?<=...)pl$/, 'platz'],
  [/^ave$/, 'avenue'],
  [/^blvd$/, 'boulevard'],
];

/** A folded word with its abbreviation written out, if it has one. */
export function writtenOut(word: string): string | undefined {
  const found = ABBREVIATIONS.find(([short]) => short.test(word));
  return found && word.replace(...found);
}
