import { decodeUtf16 } from '../../decoding/utf16.ts';
import { FIELD_KINDS, textOfField, UNCHANGED_RESULT } from '../shared/form-fields.ts';

const HEADER_BYTES = 68;
const FORM_FIELD_VERSION = 0xffffffff;
/** Its text's format, two help texts and two macros. */
const UNUSED_STRINGS = 5;

/** What the check box or drop-down shows that is stored at `start` of the data stream. Empty for anything else there. */
export function textOfStoredField(data: Buffer, start: number): string {
  let at = start + HEADER_BYTES;
  const short = () => data.readUInt16LE((at += 2) - 2);
  function string(terminatorBytes: number): string {
    const end = 2 * short() + at;
    const text = decodeUtf16(data.subarray(at, end));
    at = end + terminatorBytes;
    return text;
  }
  try {
    if (data.readUInt32LE(at) !== FORM_FIELD_VERSION) return '';
    const bits = data.readUInt16LE(at + 4);
    const [kind, result] = [FIELD_KINDS[bits & 3], (bits >> 2) & 0x1f];
    if (!kind) return '';
    at += 10;
    string(2);
    const field = {
      kind,
      initial: short(),
      result: result === UNCHANGED_RESULT ? undefined : result,
      entries: [] as string[],
    };
    if (kind === 'dropDown') {
      for (let left = UNUSED_STRINGS; left > 0; left--) string(2);
      const [, count = 0] = [short(), short(), short()];
      field.entries = Array.from({ length: count }, () => string(0));
    }
    return textOfField(field);
  } catch {
    // The field is damaged, which does not cost the document its text.
    return '';
  }
}
