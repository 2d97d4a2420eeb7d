import pg from 'pg';
import { asOwner } from './owner-session.ts';

/** The group roles of each service; `migrations/0001_foundation.sql` says what they stand for. */
const MEMBERSHIPS = {
  'upload-api': ['dpq_service', 'dpq_tenant'],
  'admin-api': ['dpq_service', 'dpq_staff'],
  'scan-worker': ['dpq_service', 'dpq_tenant'],
  'extract-worker': ['dpq_service', 'dpq_tenant'],
  scheduler: ['dpq_service', 'dpq_tenant', 'dpq_staff', 'dpq_maintenance'],
} as const;

export type ServiceName = keyof typeof MEMBERSHIPS;
export const SERVICE_NAMES = Object.keys(MEMBERSHIPS) as ServiceName[];

/**
 * Creates or updates a login role `<database>_<service>` for each service and returns their URLs.
 * Run it after `migrate`, as an owner with CREATEROLE.
 */
export function provisionServiceRoles(
  ownerUrl: string,
  passwordOf: (service: ServiceName) => string,
): Promise<Record<ServiceName, string>> {
  return asOwner(ownerUrl, async (client) => {
    const { rows } = await client.query<{ name: string }>('select current_database() as name');
    const databaseName = rows[0]!.name;
    const database = pg.escapeIdentifier(databaseName);
    // The group roles are shared by every DPQ database of a cluster; the right to connect is not.
    await client.query(`revoke connect on database ${database} from public`);

    const urls = {} as Record<ServiceName, string>;
    for (const service of SERVICE_NAMES) {
      const name = `${databaseName.slice(0, 48)}_${service.replace('-', '_')}`;
      const role = pg.escapeIdentifier(name);
      const password = passwordOf(service);
      const existing = await client.query('select from pg_roles where rolname = $1', [name]);
      // The time-outs free the locks of a process that froze or vanished inside a transaction, and end a
      // statement for which no request or job can still be waiting.
      await client.query(`
        ${existing.rowCount ? 'alter' : 'create'} role ${role} login password ${pg.escapeLiteral(password)};
        grant ${MEMBERSHIPS[service].join(', ')} to ${role};
        grant connect on database ${database} to ${role};
        alter role ${role} set idle_in_transaction_session_timeout = '15s';
        alter role ${role} set tcp_user_timeout = '15s';
        alter role ${role} set statement_timeout = '${service.endsWith('-api') ? 60 : 300}s';
        alter role ${role} set jit = off`);
      // Starting parallel workers takes longer than a page of a list, and one tenant's query should keep to one core.
      if (service === 'upload-api')
        await client.query(`alter role ${role} set max_parallel_workers_per_gather = 0`);

      const url = new URL(ownerUrl);
      url.username = encodeURIComponent(name);
      url.password = encodeURIComponent(password);
      urls[service] = url.href;
    }
    return urls;
  });
}
