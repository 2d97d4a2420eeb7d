import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';
import type { PageBarcode } from '../elements.ts';
import { tidyBox } from '../layout/boxes.ts';
import type { Raster } from './raster.ts';
import { edit, toRaster } from './sharp.ts';

/** About 170 dpi on A4, where the smallest payment codes still have three pixels to a module. */
const MAX_SIDE = 2000;
const MAX_ON_PAGE = 8;
const MAX_TEXT_LENGTH = 2000;

// Left to itself, the library would fetch its WebAssembly from the internet.
const wasm = readFileSync(createRequire(import.meta.url).resolve('zxing-wasm/reader/zxing_reader.wasm'));
prepareZXingModule({ overrides: { wasmBinary: new Uint8Array(wasm).buffer } });

/** The QR, Data Matrix, Code 39 and Code 128 codes on a grey page. */
export async function findBarcodes(page: Raster): Promise<PageBarcode[]> {
  const isLarge = Math.max(page.width, page.height) > MAX_SIDE;
  const { data, width, height } = isLarge
    ? await toRaster(edit(page).resize(MAX_SIDE, MAX_SIDE, { fit: 'inside', kernel: 'linear' }), false, null)
    : page;
  // As a PGM file, since the library takes bare pixels only in colour, at four times the size.
  const picture = Buffer.concat([Buffer.from(`P5 ${width} ${height} 255\n`), data]);
  const results = await readBarcodes(picture, {
    formats: ['QRCode', 'DataMatrix', 'Code39', 'Code128'],
    maxNumberOfSymbols: MAX_ON_PAGE,
    tryInvert: false,
    textMode: 'Plain',
  });
  return results.map(({ format, text, position }) => {
    const corners = [position.topLeft, position.topRight, position.bottomLeft, position.bottomRight];
    const [xs, ys] = [corners.map(({ x }) => x / width), corners.map(({ y }) => y / height)];
    return {
      format,
      text: text.slice(0, MAX_TEXT_LENGTH),
      box: tidyBox([Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)]),
    };
  });
}
