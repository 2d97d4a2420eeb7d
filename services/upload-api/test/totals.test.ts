import { sharedSystem, textPdf } from '@dpq/testing';
import { beforeAll, expect, test } from '@jest/globals';

let admin, member, system;
const ids = {};

const SELLERS = { lift: 'Rhine Lifts Ltd', print: 'Harbour Print Ltd' };
const text = (seller, number, date, total, title = 'Invoice') =>
  `${SELLERS[seller]}\n12 Dock Road\nBristol BS1 6QA\n${title}\n${title} number: ${number}\nDate: ${date}\nTotal: ${total}`;

async function add(name, user, pages, query = {}) {
  const { body } = await user.upload(`${name}.pdf`, textPdf(...[pages].flat()), { query });
  ids[name] = body.id;
  return user.get(`/documents/${body.id}`, { wait: 60, until: 'enriched' });
}

async function decide(name, decision, body = {}) {
  const { review } = await admin.get(`/documents/${ids[name]}/fields`);
  await admin.post(`/reviews/${review.id}/${decision}`, body);
}

const totals = (query = {}, user = admin) => user.get('/reports/totals', query);
const rowsOf = ({ items }) =>
  items.map(({ name, total, currency, count }) => `${name}: ${total} ${currency} in ${count}`);
const listed = async (query, user = admin) =>
  (await user.get('/documents', query)).items.map(({ fileName }) => fileName.replace('.pdf', '')).sort();

beforeAll(async () => {
  system = await sharedSystem();
  const tenant = await system.createTenant();
  [admin, member] = [tenant.admin, await tenant.addMember()];
  const march = text('lift', 'RL-1001', '14 March 2025', 'EUR 100.10');
  await add('march', admin, march, { folder: 'Lifts', tags: 'house,paid' });
  await Promise.all([
    add('copy', member, `${march}\nThank you`),
    add('april', admin, text('lift', 'RL-1002', '14 April 2025', 'EUR 200.20'), {
      folder: 'Lifts/Repairs',
      tags: 'house',
    }),
    add('credit', admin, text('lift', 'CN-2001', '20 April 2025', 'EUR 50.00', 'Credit note')),
    add('dollars', admin, text('lift', 'RL-1003', '15 May 2025', 'USD 70.00')),
    add('earlier', admin, text('print', 'HP-0901', '15 May 2024', 'EUR 900.00')),
    add('reminder', admin, text('lift', 'RL-1002', '30 May 2025', 'EUR 200.20')),
    add('rejected', admin, text('print', 'HP-0977', '16 June 2025', 'EUR 5000.00')),
    add('deleted', admin, text('print', 'HP-0978', '17 June 2025', 'EUR 7000.00')),
    add('stack', admin, [
      text('lift', 'RL-1009', '18 June 2025', 'EUR 1.00'),
      text('print', 'HP-0999', '19 June 2025', 'EUR 2.00'),
    ]),
  ]);
  await admin.ok('PATCH', `/documents/${ids.reminder}`, { json: { docType: 'payment_reminder' } });
  await admin.ok('DELETE', `/documents/${ids.deleted}`);
  await decide('rejected', 'reject', { reason: 'Not ours' });
  await decide('april', 'approve');
});

test('credit notes subtract, currencies stay apart, and what is left out is named', async () => {
  const report = await totals({ dateFrom: '2025-01-01', dateTo: '2025-12-31' });
  expect(rowsOf(report)).toEqual(['Rhine Lifts Ltd: 250.30 EUR in 3', 'Rhine Lifts Ltd: 70.00 USD in 1']);
  const { correspondent } = await admin.get(`/documents/${ids.march}`);
  expect(report.items[0]).toMatchObject({
    key: correspondent.id,
    unreviewedTotal: '50.10',
    unreviewedCount: 2,
  });
  const leftOut = await Promise.all(
    report.leftOut.map(async ({ reason, filter }) => [reason, ...(await listed(filter))]),
  );
  expect(leftOut).toEqual([
    ['duplicate', 'copy'],
    ['rejected', 'rejected'],
    ['reminder', 'reminder'],
    ['stack', 'stack'],
  ]);
});

test.each([
  ['month', ['2024-05: 900.00 EUR in 1', '2025-03: 100.10 EUR in 1', '2025-04: 150.20 EUR in 2']],
  ['year', ['2024: 900.00 EUR in 1', '2025: 250.30 EUR in 3']],
  ['folder', ['Lifts/Repairs: 200.20 EUR in 1', 'Lifts: 100.10 EUR in 1', 'null: 850.00 EUR in 2']],
  ['tag', ['house: 300.30 EUR in 2', 'paid: 100.10 EUR in 1', 'null: 850.00 EUR in 2']],
  ['correspondent', ['Harbour Print Ltd: 900.00 EUR in 1', 'Rhine Lifts Ltd: 250.30 EUR in 3']],
])('each sum by %s opens exactly its documents', async (groupBy, rows) => {
  const report = await totals({ groupBy, currency: 'EUR' });
  expect(rowsOf(report)).toEqual(rows);
  expect(report.totals).toMatchObject([{ currency: 'EUR', total: '1150.30', count: 4 }]);
  const cents = { march: 10010, april: 20020, credit: -5000, earlier: 90000 };
  for (const { total, filter } of [...report.items, ...report.totals]) {
    const sum = (await listed(filter)).reduce((all, name) => all + cents[name], 0);
    expect((sum / 100).toFixed(2)).toBe(total);
  }
});

test('a member sums what they can read, which includes a copy whose original they cannot see', async () => {
  const report = await totals({}, member);
  expect(rowsOf(report)).toEqual(['Rhine Lifts Ltd: 100.10 EUR in 1']);
  expect(report.leftOut).toEqual([]);
});

test('a copy counts in place of an original that is rejected, and a stack once it is approved as one invoice', async () => {
  await decide('march', 'reject', { reason: 'A bad scan' });
  await decide('stack', 'approve');
  expect(await listed({ inTotals: 'counted', dateFrom: '2025-01-01' })).toEqual([
    'april',
    'copy',
    'credit',
    'dollars',
    'stack',
  ]);
});

test('a custodial tenant is told why it has no totals', async () => {
  const manager = await (await system.createTenant('custodial')).addMember('manager');
  expect((await manager.call('GET', '/reports/totals')).body).toMatchObject({
    status: 403,
    detail: expect.stringContaining('encrypted'),
  });
});
