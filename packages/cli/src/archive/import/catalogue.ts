import { ok, ProblemError, type UploadClient, type UploadSchemas } from '@dpq/client';
import { failureOf } from '../../failure.ts';
import type { ArchivedType } from '../manifest.ts';
import { type Report, stopsEverything } from '../report.ts';
import type { Source } from '../source.ts';

type PresentType = UploadSchemas['DocumentType'];

/** What a type must become to hold an archive's documents, if it cannot already. What the tenant has defined stays. */
export function mergeType(
  archived: ArchivedType,
  present: PresentType | undefined,
): ArchivedType | undefined {
  if (!present) return archived;
  const archivedOf = (key: string) => archived.fields.find((field) => field.key === key);
  const widened = present.fields.map((field) => {
    const options = field.type === 'choice' ? (archivedOf(field.key)?.options ?? []) : [];
    const isNew = (option: string) =>
      !field.options.some((own) => own.toLowerCase() === option.toLowerCase());
    return { ...field, options: [...field.options, ...options.filter(isNew)] };
  });
  const added = archived.fields.filter(({ key }) => !present.fields.some((field) => field.key === key));
  const fields = [...widened, ...added];
  if (JSON.stringify(fields) === JSON.stringify(present.fields)) return undefined;
  const { key, name, folder, hasFields } = present;
  return { key, name, folder, hasFields, fields };
}

export async function importTypes(
  api: UploadClient,
  source: Source,
  report: Report,
  dryRun: boolean,
): Promise<void> {
  const { items } = await ok(api.GET('/api/v1/document-types'));
  for (const archived of source.types) {
    const present = items.find(({ key }) => key === archived.key);
    const subject = `type ${archived.name}`;
    for (const { key, type } of archived.fields) {
      const own = present?.fields.find((field) => field.key === key && field.type !== type);
      if (own)
        report.remark('skipped', subject, `The field ${key} stays of type ${own.type}, and not ${type}.`);
    }
    const merged = mergeType(archived, present);
    if (!merged) continue;
    const { key, ...body } = merged;
    if (dryRun) {
      const fields = body.fields.map(({ name }) => name).join(', ') || 'none';
      report.remark('plan', subject, `${present ? 'Extend' : 'Add'} it. Its own fields: ${fields}.`);
      continue;
    }
    try {
      await report.retrying(() =>
        ok(api.PUT('/api/v1/document-types/{key}', { params: { path: { key } }, body })),
      );
    } catch (error) {
      if (stopsEverything(error)) throw error;
      report.remark('lost', subject, failureOf(error).message);
    }
  }
}

export async function importCorrespondents(api: UploadClient, source: Source, report: Report): Promise<void> {
  for await (const name of source.correspondents()) {
    try {
      await report.retrying(() => ok(api.POST('/api/v1/correspondents', { body: { name } })));
    } catch (error) {
      if (stopsEverything(error)) throw error;
      const status = error instanceof ProblemError ? error.status : undefined;
      if (status === 403)
        return report.remark('skipped', 'correspondents without documents', failureOf(error).message);
      if (status !== 409) report.remark('lost', `correspondent ${name}`, failureOf(error).message);
    }
  }
}
