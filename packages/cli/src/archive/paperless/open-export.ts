import type { Source } from '../source.ts';
import { catalogueOf } from './catalogue.ts';
import { recordOf } from './documents.ts';
import { MODELS, Tables } from './tables.ts';

/** Django's own bookkeeping, and the parts of things that are listed as a whole. */
const UNREMARKABLE =
  /^(contenttypes\.|auth\.permission$|documents\.(uisettings|savedviewfilterrule|workflow.+)$)/;

const WORDS: Record<string, string> = {
  'auth.group': 'Groups',
  'auditlog.logentry': 'Entries of the history',
  'documents.savedview': 'Saved views',
  'documents.sharelink': 'Share links',
  'documents.workflow': 'Workflows',
  'guardian.groupobjectpermission': 'Permissions of groups',
  'guardian.userobjectpermission': 'Permissions of users',
  'paperless.applicationconfiguration': 'Settings',
  'paperless_mail.mailaccount': 'Mail accounts',
  'paperless_mail.mailrule': 'Mail rules',
};

function omissionsOf(tables: Tables): string[] {
  const matching = [MODELS.tag, MODELS.correspondent, MODELS.type, MODELS.storagePath].map((model) =>
    tables.all(model).reduce((count, row) => count + Number(Boolean(row.match)), 0),
  );
  const counts: [string, number][] = [
    ['Documents in the trash', tables.countDocuments(true)],
    ['Users', [...tables.all(MODELS.user)].length],
    ['Matching rules', matching.reduce((a, b) => a + b)],
    ...[...tables.unused].filter(([model]) => !UNREMARKABLE.test(model)),
  ];
  return [
    ...counts.filter(([, count]) => count > 0).map(([what, count]) => `${WORDS[what] ?? what}: ${count}.`),
    "The text, archive PDFs and thumbnails, which DPQ makes itself, and the tags' colours and nesting.",
  ];
}

/** Reads what the `document_exporter` of paperless-ngx has written into `root`. */
export async function openPaperlessExport(root: string): Promise<Source> {
  const tables = await Tables.load(root);
  const catalogue = catalogueOf(tables);
  return {
    root,
    name: 'paperless-ngx',
    documentCount: tables.countDocuments(false),
    types: [...new Set(catalogue.types.values())],
    omissions: omissionsOf(tables),
    correspondents: () => tables.all(MODELS.correspondent).map(({ name }) => String(name)),
    entries: () =>
      tables.all(MODELS.document).map((row) => ({
        where: `document ${row.pk}`,
        read: () => recordOf(tables, catalogue, row),
      })),
  };
}
