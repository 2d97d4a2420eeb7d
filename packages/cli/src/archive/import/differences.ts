import { isDeepStrictEqual } from 'node:util';
import type { UploadSchemas } from '@dpq/client';
import type { Document, Fields } from '../calls.ts';
import type { ArchivedDocument, ArchivedFields, ArchivedVersion } from '../manifest.ts';

// Each function says what must be sent for a document to equal its record. Without `overwrite`, what a person has set stays.

type Changes = Record<string, unknown>;

/** A title that only repeats the file's name is nobody's choice, and rules may replace it. */
export const chosenTitle = ({ title, versions }: ArchivedDocument): string | undefined =>
  title === versions.at(-1)!.fileName ? undefined : title;

/** What belongs to all versions. */
export function filingChanges(record: ArchivedDocument, present: Document): Changes {
  const { folder, tags, visibility, externalId, metadata } = record;
  const title = chosenTitle(record);
  const differs = (name: keyof Document, value: unknown): boolean =>
    value !== undefined && !isDeepStrictEqual(value, present[name]);
  const wanted = { title, folder: folder ?? undefined, visibility, externalId, metadata };
  const addTags = tags.filter((tag) => !present.tags.includes(tag));
  return {
    ...Object.fromEntries(
      Object.entries(wanted).filter(([name, value]) => differs(name as keyof Document, value)),
    ),
    ...(addTags.length > 0 && { addTags }),
  };
}

/** What describes one file. A value that was only read is left to this DPQ if it reads the same. */
export function versionChanges(version: ArchivedVersion, present: Document, overwrite: boolean): Changes {
  const needs = (name: 'docType' | 'documentDate' | 'correspondent', value: string | null): boolean => {
    const [wanted, isChosen] = [version[name], version.setBy[name] === 'person'];
    if (wanted === undefined || (wanted === null && (!isChosen || value === null))) return false;
    return present.setBy[name] === 'person' ? overwrite && wanted !== value : isChosen || wanted !== value;
  };
  const { docType, documentDate, correspondent } = version;
  return {
    ...(needs('docType', present.docType) && { docType }),
    ...(needs('documentDate', present.documentDate) && { documentDate }),
    ...(needs('correspondent', present.correspondent?.name ?? null) &&
      (correspondent ? { correspondentName: correspondent } : { correspondentId: null })),
  };
}

interface Comparison {
  key: string;
  value: unknown;
  isCorrected: boolean;
  isEqual: boolean;
  isLocked: boolean;
}

function compare(wanted: ArchivedFields, present: Fields): Comparison[] {
  const fields: Partial<Record<string, { value: string | null; locked: boolean }>> = present.fields;
  const values = Object.entries(wanted.values).map(([key, { value, corrected }]) => ({
    key,
    value,
    isCorrected: corrected,
    isEqual: value === (fields[key]?.value ?? null),
    isLocked: fields[key]?.locked ?? false,
  }));
  const lines = present.lines.map(({ description, quantity, unitPrice, amount }) => ({
    description,
    quantity,
    unitPrice,
    amount,
  }));
  const lists = (['lines', 'taxes'] as const).map((key) => ({
    key,
    value: wanted[key],
    isCorrected: Boolean(wanted[`${key}Correction`]),
    isEqual: isDeepStrictEqual(wanted[key], key === 'lines' ? lines : present.taxes),
    isLocked: Boolean(present[`${key}Correction`]),
  }));
  return [...values, ...lists.filter(({ value }) => value)];
}

/** The keys of the fields that have another value than in the archive. */
export const differingFields = (wanted: ArchivedFields, present: Fields): string[] =>
  compare(wanted, present).flatMap(({ key, isEqual }) => (isEqual ? [] : key));

/** Where nothing had been found, this DPQ may find something, unless an approval has vouched for the gap. */
export function fieldChanges(wanted: ArchivedFields, present: Fields, overwrite: boolean): Changes {
  const needed = compare(wanted, present).filter(({ value, isCorrected, isEqual, isLocked }) => {
    if (isLocked) return overwrite && !isEqual;
    const isGap = value === null || (Array.isArray(value) && value.length === 0);
    return isCorrected || (!isEqual && (!isGap || wanted.review?.state === 'approved'));
  });
  return Object.fromEntries(needed.map(({ key, value }) => [key, value]));
}

/** A note is known by its time and its text. Without `overwrite`, one that was edited here is known by its time alone. */
export function missingNotes(
  wanted: ArchivedDocument['notes'],
  present: UploadSchemas['Note'][],
  overwrite: boolean,
): ArchivedDocument['notes'] {
  const unmatched = new Set(present);
  function match(writtenAt: string, fits: (note: UploadSchemas['Note']) => boolean): boolean {
    const found = unmatched
      .values()
      .find((note) => Date.parse(note.origin?.writtenAt ?? '') === Date.parse(writtenAt) && fits(note));
    return found !== undefined && unmatched.delete(found);
  }
  return wanted
    .filter(({ text, writtenAt }) => !match(writtenAt, (note) => note.text === text.trim().normalize('NFC')))
    .filter(({ writtenAt }) => overwrite || !match(writtenAt, (note) => note.editedAt !== null));
}
