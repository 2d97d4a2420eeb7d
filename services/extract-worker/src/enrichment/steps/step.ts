import type { Tx } from '@dpq/db';
import type { EnrichmentCause } from '@dpq/documents';
import type { FieldsChange, OutsideAnswer } from '@dpq/fields';
import type { Dependencies } from '../../dependencies.ts';
import type { LoadedSubject } from '../subject.ts';

/** What the steps of one job share. `document` is locked, and a step that changes it puts the new row here. */
export interface Enrichment extends LoadedSubject {
  readonly deps: Dependencies;
  readonly tx: Tx;
  readonly cause: EnrichmentCause;
  /** Whether the document is of a type that has fields. */
  hasFields: boolean;
  /** What an outside reader gave, in the job that asked it. */
  answer?: OutsideAnswer | undefined;
  /** Set once this job has stored fields. */
  fieldsChange?: FieldsChange;
}

export interface Step {
  /** The step runs if all of these hold. */
  when: ((enrichment: Enrichment) => boolean | Promise<boolean>)[];
  /** `handed over` says that the step has enqueued a job, which runs the steps that follow. */
  run(enrichment: Enrichment): Promise<'handed over' | void>;
}
