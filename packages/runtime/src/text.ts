const characters = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** The start of a text in at most `maxLength` UTF-16 units, cut between two characters as a reader sees them. */
export function truncate(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  // A first character that is too long by itself, such as a pile of accents, has to be cut inside.
  return text.slice(0, characters.segment(text).containing(maxLength)!.index || maxLength);
}

/** Text that PostgreSQL accepts: no NUL and no lone surrogate. */
export function cleanText(text: string, maxLength = Infinity): string {
  return truncate(text.replaceAll('\0', ''), maxLength).toWellFormed();
}

/** JSON that a `jsonb` column accepts, with every key and string cleaned. */
export function cleanJson(value: unknown): string {
  return JSON.stringify(value ?? null, (_key, item: unknown) => {
    if (typeof item === 'string') return cleanText(item);
    if (item === null || typeof item !== 'object' || Array.isArray(item)) return item;
    return Object.fromEntries(Object.entries(item).map(([key, entry]) => [cleanText(key), entry]));
  });
}
