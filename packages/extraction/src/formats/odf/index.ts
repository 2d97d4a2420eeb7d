import { MEDIA_TYPES } from '../../detect/media-types.ts';
import { Flow } from '../shared/flow.ts';
import { attribute } from '../shared/markup.ts';
import { parseObject } from '../shared/ole-objects.ts';
import { passwordProtected } from '../shared/refusals.ts';
import { withPictures } from '../shared/with-pictures.ts';
import { XmlPackage } from '../shared/xml-package.ts';
import { addPages, addSheets, addText } from './odf-body.ts';

const MANIFEST = 'META-INF/manifest.xml';
const OLE_OBJECT = 'application/vnd.sun.star.oleobject';

export const parse = withPictures(async (bytes, context) => {
  const file = await XmlPackage.open(bytes, context.budget);
  if ((await file.elements(MANIFEST, 'encryption-data')).length > 0) throw passwordProtected();
  const addBody = context.mediaType === MEDIA_TYPES.ods ? addSheets : addPages;
  const parts = { styles: file.has('styles.xml') ? 'styles.xml' : undefined, content: 'content.xml' };
  if (!context.isScanning) await addBody(file, parts, context);

  for (const entry of await file.elements(MANIFEST, 'file-entry')) {
    const part = attribute(entry, 'full-path') ?? '';
    if (!file.has(part)) continue;
    if (attribute(entry, 'media-type') === OLE_OBJECT)
      await parseObject(await file.read(part), part, context);
    // Charts and embedded OpenDocument files lie in folders of their own.
    else if (part.endsWith('/content.xml') && !context.isScanning)
      await addText(file, part, new Flow(context));
  }
});
