import type { ArchivedDocument, ArchivedType } from './manifest.ts';

export interface Entry {
  /** Names it where it cannot be read. */
  where: string;
  /** Throws if the manifest's record is malformed. `omissions` are what DPQ has no place for. */
  read(): { document: ArchivedDocument; omissions?: string[] };
}

/** What an import reads, in DPQ's terms whichever program has written it. */
export interface Source {
  root: string;
  /** Documents show it as where they came from. */
  name: string;
  /** The tenant that it was exported from, if that was one of a DPQ. */
  tenantId?: string;
  documentCount: number;
  types: ArchivedType[];
  /** What DPQ has no place for, apart from single documents. */
  omissions: string[];
  /** The names of those that a person has entered. The others come with their documents. */
  correspondents(): AsyncIterable<string> | Iterable<string>;
  entries(): AsyncIterable<Entry> | Iterable<Entry>;
}
