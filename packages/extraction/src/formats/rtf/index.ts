import type { ParseContext } from '../../format.ts';
import { Flow } from '../shared/flow.ts';
import { type FindPictures, numbered, withPictures } from '../shared/with-pictures.ts';
import { withoutRepeats } from '../shared/without-repeats.ts';
import { dataGroups } from './data-groups.ts';
import { RtfInterpreter } from './interpreter.ts';
import { parseRtfObjects } from './objects.ts';
import { rtfTokens } from './tokens.ts';

/** RTF records no layout, so there are page numbers only where the author has put page breaks. */
export function addRtf(bytes: Buffer, context: ParseContext): void {
  const source = bytes.toString('latin1', bytes.indexOf('{'));
  const marksPages = /\\page(?:bb)?(?![a-z])/.test(source);
  const flow = new Flow(withoutRepeats(context), marksPages ? 1 : null);
  new RtfInterpreter(flow).run(rtfTokens(source));
  if (marksPages) context.setPageCount(flow.pageCount);
}

const PICTURE_KINDS = new Set(['pngblip', 'jpegblip']);

const findPictures: FindPictures = (bytes) =>
  bytes.includes('blip') ? numbered(dataGroups(bytes, PICTURE_KINDS)) : [];

export const parse = withPictures(async (bytes, context) => {
  if (!context.isScanning) addRtf(bytes, context);
  await parseRtfObjects(bytes, context);
}, findPictures);
