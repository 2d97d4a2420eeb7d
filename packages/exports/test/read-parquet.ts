import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { temporaryFolder } from '@dpq/testing';
import { DuckDBInstance } from '@duckdb/node-api';

/** Queries a Parquet file, as the table `invoices`, with DuckDB: it shares no code with the writer. */
export async function queryParquet(bytes: Uint8Array, query: string) {
  const path = join(await temporaryFolder(), 'invoices.parquet');
  await writeFile(path, bytes);
  const instance = await DuckDBInstance.create(':memory:', { autoinstall_known_extensions: 'false' });
  const connection = await instance.connect();
  try {
    await connection.run(`create view invoices as from '${path}'`);
    return (await connection.runAndReadAll(query)).getRowObjectsJson();
  } finally {
    connection.closeSync();
    instance.closeSync();
  }
}
