import { hasTestModels, MissingProgramError, installTestModels, type Member, randomWord } from '@dpq/testing';
import { pdfOfPictures } from '../../../packages/extraction/test/scans.ts';
import { type BenchOptions, type Figures, inRounds, printTable } from '../harness/index.ts';
import { secondsOf, startBenchSystem } from '../harness/reading.ts';
import { makePages, type Page, wordF1 } from './pages.ts';
import { type Contender, ocrmypdf, rapidOcr } from './peers.ts';

/** Both sides are slow with PP-OCR alone, so they get six of the pages, among which is every kind. */
const RAPID_OCR_PAGES = [1, 7] as const;

const scanOf = (pages: Page[]) => pdfOfPictures(pages.map(({ jpeg }) => jpeg));

/** From the upload until the text can be searched and, if wanted, the searchable PDF has been downloaded. */
function dpq(name: string, user: Member, scan: Buffer, writesPdf: boolean): Contender {
  async function run() {
    // A comment after the end makes the bytes new, so that the cache has no part in this.
    const distinct = Buffer.concat([scan, Buffer.from(`\n%${randomWord()}\n`)]);
    let id = '';
    const seconds = await secondsOf(async () => {
      ({ id } = (await user.upload('scan.pdf', distinct)).body);
      await user.settled(id, 600);
      if (writesPdf) await user.get(`/documents/${id}/pdf`);
    });
    const texts: string[] = [];
    for (const { page, text } of (await user.get(`/documents/${id}/elements`)).elements) {
      texts[page - 1] = `${texts[page - 1] ?? ''}\n${text}`;
    }
    return { seconds, texts };
  }
  return { name, run };
}

async function compare(pages: Page[], rounds: number, ours: Contender, peer: Contender) {
  const f1 = new Map<Contender, number>();
  const speedOf = (contender: Contender) => async () => {
    const { seconds, texts } = await contender.run();
    f1.set(contender, wordF1(pages, texts));
    return pages.length / seconds;
  };
  const speed = await inRounds(rounds, { dpq: speedOf(ours), peer: speedOf(peer) });
  printTable(
    [`${pages.length} pages`, 'pages a second', 'word F1'],
    [
      [ours.name, speed.dpq, f1.get(ours)!.toFixed(4)],
      [peer.name, speed.peer, f1.get(peer)!.toFixed(4)],
    ],
  );
  return { ratio: speed.dpq / speed.peer, f1: f1.get(ours)!, peerF1: f1.get(peer)! };
}

/** Dense, sparse, photographed and turned pages in German and English, against OCRmyPDF and against RapidOCR. */
export default async function ocr({ quick, rounds, wants }: BenchOptions): Promise<Figures> {
  await installTestModels();
  if (!hasTestModels())
    throw new MissingProgramError('This benchmark needs the OCR models. Run: npm run test:models');
  const pages = await makePages(quick);
  const { system, user } = await startBenchSystem();
  const figures: Figures = {};

  if (wants('vsOcrmypdf', 'f1', 'ocrmypdfF1')) {
    const scan = await scanOf(pages);
    const result = await compare(pages, rounds, dpq('DPQ', user, scan, true), await ocrmypdf(pages, scan));
    Object.assign(figures, { vsOcrmypdf: result.ratio, f1: result.f1, ocrmypdfF1: result.peerF1 });
  }
  if (wants('vsRapidOcr', 'paddleF1', 'rapidOcrF1')) {
    const some = pages.slice(...RAPID_OCR_PAGES);
    const { admin } = await system.createTenant();
    await admin.ok('PATCH', '/tenant', { json: { settings: { ocrEngine: 'paddle' } } });
    const result = await compare(
      some,
      rounds,
      dpq('DPQ with PP-OCR alone', admin, await scanOf(some), false),
      await rapidOcr(some),
    );
    Object.assign(figures, { vsRapidOcr: result.ratio, paddleF1: result.f1, rapidOcrF1: result.peerF1 });
  }
  return figures;
}
