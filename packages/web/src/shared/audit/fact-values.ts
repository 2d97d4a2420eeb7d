import { t } from '@lingui/core/macro';
import { ROLE_NAMES } from '../account/roles.ts';
import { SCOPES } from '../account/scopes.ts';
import {
  formatBytes,
  formatDate,
  formatDateTime,
  formatMoney,
  formatPercent,
  LOCALE,
} from '../display/format.ts';
import { failureText } from '../errors/failures.ts';
import { eventTitle } from './event-titles.ts';
import {
  ACTOR_TYPES,
  ERROR_TYPES,
  labelOf,
  type Labels,
  OMISSION_REASONS,
  OUTCOMES,
  STAGES,
} from './labels.ts';
import { OPERATION_NAMES } from './operation-names.ts';
import { ALERT_NAMES, JOB_NAMES, laneName, PILLAR_NAMES, TASK_NAMES } from './platform-names.ts';

/* eslint-disable dpq/no-bare-text -- A product has the same name in every language. */
const PRODUCTS = {
  dropbox: 'Dropbox',
  gdrive: 'Google Drive',
  gemini: 'Gemini',
  gmail: 'Gmail',
  onedrive: 'OneDrive',
  outlook: 'Outlook',
};
/* eslint-enable dpq/no-bare-text */

const VISIBILITIES = { private: t`Private`, tenant: t`Everyone in the organization` };

const ENGINES = {
  local: t`Built-in`,
  builtin: t`Built-in`,
  unstructured_fast: t`Unstructured, fast`,
  unstructured_hires: t`Unstructured, high resolution`,
  gemini: PRODUCTS.gemini,
  openai: t`Language model`,
};

const CONTENTS = {
  thumbnail: t`Thumbnail`,
  preview: t`Picture of a page`,
  pdf: t`Searchable PDF`,
  split: t`Suggested split`,
  snippet: t`Excerpt in a search result`,
  ...Object.fromEntries(['words', 'elements', 'blocks', 'chunks', 'text'].map((form) => [form, t`Text`])),
};

/** The facts whose values are codes. */
const CODED_FACTS: Record<string, Labels> = {
  access: { read: t`Can read`, edit: t`Can edit` },
  actorType: ACTOR_TYPES,
  archiveReason: { deleted: t`Deleted`, cancelled: t`Cancelled`, resolved: t`Resolved` },
  auth: { password: t`Password`, ...PRODUCTS },
  cause: {
    author_lost_access: t`Its author has lost access`,
    cancelled: t`Cancelled`,
    document_withdrawn: t`The document is no longer available`,
    duplicate: t`Duplicate`,
    entered_in_error: t`Entered in error`,
    erasure: t`Erased on request`,
    expired: t`Expired`,
    links_turned_off: t`Links were turned off`,
    refiled: t`Filed anew`,
    refused: t`Refused`,
    retention: t`The retention period has ended`,
    wrong_code: t`Wrong code`,
  },
  change: { created: t`Created`, changed: t`Changed`, deleted: t`Deleted`, rotated: t`Secret replaced` },
  consent: { run: t`For this run`, standing: t`Standing consent` },
  consentedEngines: ENGINES,
  content: CONTENTS,
  damage: {
    missing: t`Stored file missing`,
    altered: t`Stored file altered`,
    unreadable: t`Stored file unreadable`,
    derived: t`Derived file damaged`,
  },
  defaultVisibility: VISIBILITIES,
  duty: TASK_NAMES,
  engine: ENGINES,
  errorType: ERROR_TYPES,
  extractionEngine: ENGINES,
  grantType: { owner: t`By the custodian`, delegated: t`Passed on`, derived: t`Follows from another grant` },
  jobStatus: {
    queued: t`Queued`,
    running: t`Running`,
    done: t`Done`,
    failed: t`Failed`,
    dead: t`Dead`,
    cancelled: t`Cancelled`,
  },
  kind: {
    none: t`none`,
    period: t`For a period`,
    indefinite: t`Indefinitely`,
    infected: t`Malware found`,
    failed: t`Processing failed`,
  },
  match: { any: t`Any of the phrases`, all: t`All of the phrases` },
  method: {
    password: t`Password`,
    password_and_code: t`Password and second factor`,
    single_sign_on: t`Single sign-on`,
    text: t`Text of the file`,
    ocr: t`OCR`,
    mixed: t`Text of the file and OCR`,
  },
  operation: OPERATION_NAMES,
  outcome: OUTCOMES,
  part: CONTENTS,
  pillars: PILLAR_NAMES,
  policy: { standard: t`Standard`, custodial: t`Custodial` },
  provider: PRODUCTS,
  purpose: { invitation: t`Invitation`, reset: t`Password reset` },
  reviewMode: {
    all: t`Every document of these types`,
    doubtful: t`Only those in doubt or with a warning`,
    off: t`Nothing`,
  },
  role: { ...ROLE_NAMES, ADMIN: t`Admin`, SUPPORT: t`Support` },
  rule: ALERT_NAMES,
  scope: { document: t`Document` },
  scopes: Object.fromEntries(Object.entries(SCOPES).map(([scope, { label }]) => [scope, label])),
  searchIn: { text: t`Text`, fileName: t`File name` },
  setting: { webhook: t`Webhook` },
  source: { ...ENGINES, xml: t`E-invoice`, rule: t`Rule` },
  stage: STAGES,
  subjectType: { member: t`Member`, group: t`Group` },
  type: JOB_NAMES,
  visibility: VISIBILITIES,
};

const LISTS_OF_NAMES = ['changed', 'changedFields', 'field', 'fields', 'settings'];
const TYPES = ['consentedTypes', 'docType', 'reviewTypes'];
const SHARES = [
  'autoApproveSampleRate',
  'confidence',
  'ocrConfidenceThreshold',
  'reviewThreshold',
  'sampleRate',
];

const MOMENT = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;
const DAY = /^\d{4}-\d\d-\d\d$/;

export interface Vocabulary {
  /** Of facts, settings and fields, by their keys. */
  labels: Labels;
  /** Of people and groups, by their ids. */
  names: Labels;
  /** Of document types, by their keys. */
  types: Labels;
}

/** A rule names a document's field as `field.<key>`. */
const showKey = (key: string, { labels }: Vocabulary): string => labelOf(labels, key.replace(/^field\./, ''));

function showText(fact: string, value: string, vocabulary: Vocabulary): string {
  switch (fact) {
    case 'code':
    case 'errorCode':
      return failureText({ code: value });
    case 'event':
      return eventTitle(value);
    case 'lane':
      return laneName(value);
    case 'limit':
      return value.replace(/^([\d.]+) ([A-Z]{3})$/, (_, amount, currency) => formatMoney(amount, currency));
    case 'omissions': {
      const [target = '', reason = ''] = value.split(':');
      return `${showKey(target, vocabulary)}: ${labelOf(OMISSION_REASONS, reason)}`;
    }
  }
  if (MOMENT.test(value)) return formatDateTime(value);
  if (DAY.test(value) && !Number.isNaN(Date.parse(value))) return formatDate(value);
  if (LISTS_OF_NAMES.includes(fact)) return showKey(value, vocabulary);
  return labelOf(TYPES.includes(fact) ? vocabulary.types : (CODED_FACTS[fact] ?? vocabulary.names), value);
}

function showNumber(fact: string, value: number): string {
  if (/^(size|bytes)$|Bytes$/.test(fact)) return formatBytes(value);
  return SHARES.includes(fact) && value <= 1 ? formatPercent(value, 1) : value.toLocaleString(LOCALE);
}

/** What has a name, such as a field's definition, is shown by that alone. */
function showObject(value: object, vocabulary: Vocabulary): string {
  if ('name' in value) return String(value.name);
  return Object.entries(value)
    .filter(([, inner]) => inner !== null)
    .map(([key, inner]) => `${showKey(key, vocabulary)}: ${showFact(key, inner, vocabulary)}`)
    .join('; ');
}

/** A fact or a changed value of an event, for a person. A code that has no wording is shown as it is. */
export function showFact(fact: string, value: unknown, vocabulary: Vocabulary): string {
  if (value === null || value === undefined) return t`not set`;
  if (Array.isArray(value))
    return value.map((item) => showFact(fact, item, vocabulary)).join(', ') || t`none`;
  if (typeof value === 'boolean') return value ? t`Yes` : t`No`;
  if (typeof value === 'number') return showNumber(fact, value);
  return typeof value === 'string' ? showText(fact, value, vocabulary) : showObject(value, vocabulary);
}
