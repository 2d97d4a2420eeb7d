import { decodeMarkup } from '../../decoding/decode-text.ts';
import { MEDIA_TYPES } from '../../detect/media-types.ts';
import type { ParseFormat } from '../../format.ts';
import { parseBase64Files } from '../shared/base64-files.ts';
import { sectionsOf } from '../shared/xml-sections.ts';
import { addPages, addSheets } from './odf-body.ts';

const PARTS = { styles: 'styles master-styles', content: 'automatic-styles body' };

/** Parses an OpenDocument file that is saved as one XML file. */
export const parse: ParseFormat = async (bytes, context) => {
  const xml = decodeMarkup(bytes);
  const addBody = context.mediaType === MEDIA_TYPES.fods ? addSheets : addPages;
  if (!context.isScanning) await addBody(sectionsOf(xml), PARTS, context);
  await parseBase64Files(xml, context);
};
