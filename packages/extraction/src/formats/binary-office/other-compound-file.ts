import { ProcessingError } from '@dpq/runtime';
import { CompoundFile } from '../../containers/compound-file.ts';
import type { ParseFormat } from '../../format.ts';

/** Detection found no known stream: either the file is damaged, or it belongs to another program. */
export const parse: ParseFormat = (bytes) => {
  if (new CompoundFile(bytes).isEmpty) throw new Error('The compound file has lost its directory.');
  throw new ProcessingError(
    'UNSUPPORTED_FORMAT',
    'The file is an OLE compound file of another program than Word, Excel, PowerPoint or Outlook. Save it as PDF in that program, and upload that.',
  );
};
