export const DONE_FOLDER = 'dpq-done';
export const FAILED_FOLDER = 'dpq-failed';

/** What systems and file servers leave in a share. */
const HOUSEKEEPING =
  /^(\..*|thumbs\.db|desktop\.ini|icon\r|@eadir|@recycle|#recycle|#snapshot|\$recycle\.bin|system volume information|lost\+found|__macosx)$/is;
/** The names under which programs write before they rename, and their locks. */
const TEMPORARY = /^~\$|(\.(tmp|temp|part|partial|filepart|crdownload|download|lock|lck)|~)$/i;

export function isIgnored(name: string): boolean {
  return name === DONE_FOLDER || name === FAILED_FOLDER || HOUSEKEEPING.test(name) || TEMPORARY.test(name);
}

/** The file beside `name` which shows that a program is still working on it. */
export function lockOf(name: string, neighbours: ReadonlySet<string>): string | undefined {
  // Word drops up to two letters of a long name to make room for its prefix.
  const ofOffice = [0, 1, 2].map((dropped) => `~$${name.slice(dropped)}`);
  const others = [`.~lock.${name}#`, `${name}.lock`, `${name}.lck`, `${name}.part`];
  return [...ofOffice, ...others].find((lock) => neighbours.has(lock));
}
