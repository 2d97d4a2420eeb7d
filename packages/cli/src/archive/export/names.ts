import { extname } from 'node:path/posix';
import { safeName, truncate } from '@dpq/runtime';

// Together these keep a path near 200 characters, which leaves room for the archive's own within Windows's 260.
const LONGEST_NAME = 70;
const LONGEST_FOLDER_PATH = 110;
const LONGEST_EXTENSION = 12;

/** Windows takes these for devices, whatever extension follows. */
const DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(?=\.|$)/i;

/** A name that Windows, macOS and Linux all store as it is, with `mark` before its extension. */
export function portableName(given: string, mark = ''): string {
  const name = safeName(given.normalize('NFC')).replace(/[. ]+$/, '');
  const extension = extname(name).length <= LONGEST_EXTENSION ? extname(name) : '';
  const stem = truncate(name.slice(0, name.length - extension.length), LONGEST_NAME - extension.length);
  return (stem.replace(/[. ]+$/, '') || '_').replace(DEVICE, '$1_') + mark + extension;
}

/** The levels of a folder as portable names. Those that would make the path too long are left out. */
export function portableFolders(folder: string | null): string[] {
  const names = (folder?.split('/') ?? []).map((name) => portableName(name));
  while (names.join('/').length > LONGEST_FOLDER_PATH) names.pop();
  return names;
}

/** The same for all paths that some file system takes for one. */
export const foldPath = (path: string): string => path.normalize('NFKD').toLowerCase().toUpperCase();
