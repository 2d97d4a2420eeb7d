import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import excel from 'exceljs';
import yauzl from 'yauzl';

/** The files of a ZIP by their paths. */
export async function readZip(bytes: Buffer): Promise<Record<string, Buffer>> {
  const zip = await promisify(yauzl.fromBuffer)(bytes);
  const entries = [];
  await new Promise((resolve, reject) =>
    zip
      .on('entry', (entry) => entries.push(entry))
      .on('end', resolve)
      .on('error', reject),
  );
  const open = promisify(zip.openReadStream.bind(zip));
  return Object.fromEntries(
    await Array.fromAsync(entries, async (entry) => [entry.fileName, await buffer(await open(entry))]),
  );
}

/** The rows of a workbook's first sheet, by the names in its head. A formula would be an object. */
export async function readSheet(bytes: Buffer): Promise<Record<string, unknown>[]> {
  const [head, ...rows] = (await new excel.Workbook().xlsx.load(bytes)).worksheets[0]
    .getSheetValues()
    .slice(1);
  return rows.map((row) => Object.fromEntries(head.flatMap((name, index) => [[name, row[index]]])));
}
