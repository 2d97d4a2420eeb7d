import { type ApiClient, type Json, textPdf } from '@dpq/testing';

export const IBANS = ['DE89370400440532013000', 'DE02120300000000202051', 'DE02100100100006820101'];

let count = 0;

/** An invoice over `net` and 20% tax. Each has a number of its own unless one is given. */
export function invoicePdf({
  seller = 'Harbour Print Ltd',
  vatId = 'GB123456789',
  iban = IBANS[0],
  number = `HP-${2000 + (count += 1)}`,
  date = '18 March 2025',
  net = 100,
  more = '',
} = {}): Buffer {
  const lines = [
    seller,
    '12 Dock Road, Bristol BS1 4RW',
    '',
    'Bill to:',
    'Northfield Lettings Ltd',
    '4 Mill Lane',
    'Bath BA1 2AB',
    '',
    `Invoice number: ${number}`,
    `Invoice date: ${date}`,
    '',
    'Item            Qty            Price            Amount',
    `Flyers            1            ${net.toFixed(2)}            ${net.toFixed(2)}`,
    '',
    `Subtotal: ${net.toFixed(2)} EUR`,
    `VAT 20%: ${(net / 5).toFixed(2)} EUR`,
    `Total: ${(net * 1.2).toFixed(2)} EUR`,
    more,
    '',
    vatId && `VAT number: ${vatId}`,
    iban && `IBAN: ${iban}`,
  ];
  return textPdf(lines.join('\n'));
}

export const enriched = (user: ApiClient, id: string): Promise<Json> =>
  user.get(`/documents/${id}`, { wait: 60, until: 'enriched' });

export const receive = async (
  user: ApiClient,
  name: string,
  content: Buffer | string,
  query = {},
): Promise<Json> => enriched(user, (await user.upload(name, content, { query })).body.id);

export const receiveInvoice = (
  user: ApiClient,
  values: Parameters<typeof invoicePdf>[0] = {},
  query = {},
): Promise<Json> => receive(user, 'SCAN_0002.pdf', invoicePdf(values), query);

export const fieldsOf = (user: ApiClient, { id }: Json): Promise<Json> => user.get(`/documents/${id}/fields`);

/** Edits a document, or with `/fields` corrects it, and waits until that has been learned. */
export async function edit(user: ApiClient, { id }: Json, json: object, suffix = ''): Promise<Json> {
  await user.ok('PATCH', `/documents/${id}${suffix}`, { json });
  return enriched(user, id);
}

export async function decide(user: ApiClient, document: Json, verb = 'approve'): Promise<Json> {
  const { review } = await fieldsOf(user, document);
  await user.post(`/reviews/${review.id}/${verb}`, verb === 'reject' ? { reason: 'No' } : {});
  return enriched(user, document.id);
}

export async function enrichAgain(user: ApiClient, { id }: Json): Promise<Json> {
  await user.post(`/documents/${id}/enrichment`);
  return enriched(user, id);
}
