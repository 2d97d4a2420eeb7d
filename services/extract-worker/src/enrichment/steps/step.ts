import type { Evidence, Taught } from '@dpq/correspondents';
import type { Tx } from '@dpq/db';
import type { EnrichmentCause } from '@dpq/documents';
import type { FieldsChange, OutsideAnswer } from '@dpq/fields';
import type { Origin, Party } from '@dpq/invoices';
import type { Dependencies } from '../../dependencies.ts';
import type { LoadedSubject } from '../subject.ts';

/** What the document shows of where it is from, and what is remembered about that sender. */
export interface Recognition {
  own: Party;
  origin: Origin;
  evidence: Evidence;
  /** The newest first, without the document's own. */
  lessons: Taught[];
}

/** What the steps of one job share. `document` is locked, and a step that changes it puts the new row here. */
export interface Enrichment extends LoadedSubject {
  readonly deps: Dependencies;
  readonly tx: Tx;
  readonly cause: EnrichmentCause;
  /** Use `recognitionOf`, since a job can start after the step that sets it. */
  recognition?: Recognition;
  /** Whether the document is of a type that has the invoice's fields, or a job was asked to read it. */
  hasFields: boolean;
  /** It is a mail whose attachments give the results, so it gets no own fields either. */
  isCoverNote?: boolean;
  /** What an outside reader gave, in the job that asked it. */
  answer?: OutsideAnswer | undefined;
  /** Set once this job has stored fields. */
  fieldsChange?: FieldsChange;
  /** Set once a filing rule has changed the type in this job. */
  isRetyped?: boolean;
}

export interface Step {
  /** The step runs if all of these hold. */
  when: ((enrichment: Enrichment) => boolean | Promise<boolean>)[];
  /** `handed over` says that the step has enqueued a job, which runs the steps that follow. */
  run(enrichment: Enrichment): Promise<'handed over' | void>;
}
