import { EICAR, queryOnce, randomWord, sharedSystem, textPdf } from '@dpq/testing';
import { beforeAll, expect, test } from '@jest/globals';
import { idle, setSettings } from '../../../../packages/fields/test/invoice-api.ts';

let system;
beforeAll(async () => (system = await sharedSystem()));

const asStaff = (text, values) => queryOnce(system.database.urls['admin-api'], text, values);

/** Every column, of every table and view, in which admin-api's role can find the word. */
async function columnsShowing(word) {
  const columns = await asStaff(`
    select format('%s', attrelid::regclass) as source, string_agg(format('(%L, %I::text)', attname, attname), ',') as pairs
    from pg_attribute join pg_class on pg_class.oid = attrelid
    where relnamespace::regnamespace::text in ('public', 'staff') and relkind in ('r', 'v') and attnum > 0
      and not attisdropped and has_column_privilege(attrelid, attnum, 'select')
    group by 1`);
  const searches = columns.map(
    ({ source, pairs }) =>
      `select '${source}.' || c.name as found from ${source}, lateral (values ${pairs}) as c (name, text) where strpos(c.text, $1) > 0`,
  );
  return (await asStaff(searches.join(' union '), [word])).map(({ found }) => found).sort();
}

/** Types the word into a document's name, content and details, and into a reason. */
async function typeEverywhere({ id: tenantId, admin }, user, word) {
  const query = { title: word, folder: word, tags: word };
  const { id } = await user.ingest(`${word}.pdf`, textPdf(`Invoice\n${word} GmbH\nTotal 119.00 EUR`), {
    query,
  });
  await user.ingest(`${word}.txt`, EICAR, { query });
  await user.ok('PATCH', `/documents/${id}`, { json: { title: `${word} again` } });
  await admin.post(`/records/${id}/holds`, { reason: word });
  await idle(system, tenantId);
}

test("the staff's role finds nothing that was typed in a custodial tenant", async () => {
  const tenant = await system.createTenant('custodial');
  const [manager, successor] = [await tenant.addMember('manager'), await tenant.addMember('manager')];
  const word = randomWord();
  await setSettings(tenant.admin, { autoExtract: true });
  await typeEverywhere(tenant, manager, word);
  await manager.post('/custody-transfers', { toId: successor.id, reason: word });
  await tenant.admin.ok('PUT', '/document-types/own', { json: { name: word } });
  expect(await columnsShowing(word)).toEqual([]);
});

test("of a standard tenant's documents it finds only the file name", async () => {
  const [tenant, word] = [await system.createTenant(), randomWord()];
  await typeEverywhere(tenant, tenant.admin, word);
  expect(await columnsShowing(word)).toEqual(['staff.documents.file_name']);
});

test('it can neither filter by a name nor change one', async () => {
  await expect(asStaff("select id from documents where file_name like 'a%'")).rejects.toThrow(
    'permission denied',
  );
  await expect(asStaff("update documents set title = 'a' where false")).rejects.toThrow('permission denied');
  await expect(asStaff("update staff.documents set file_name = 'a' where false")).rejects.toThrow(
    'cannot update',
  );
});
