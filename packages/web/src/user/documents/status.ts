import type { Document } from '../api.ts';

export type Mark =
  | 'processing'
  | 'delayed'
  | 'failed'
  | 'harmful'
  | 'waiting'
  | 'ready'
  | 'superseded'
  | 'deleted'
  | 'damaged'
  | 'unscanned';

export interface Status {
  mark: Mark;
  label: string;
  explanation: string;
}

export const DELAYED = 'Processing is taking longer than expected. It will be tried again by itself.';

export const DAMAGE_EXPLANATIONS: Record<NonNullable<Document['damage']>, string> = {
  missing: 'Its file is missing from storage. The file that was first uploaded repairs it.',
  altered:
    'Its stored file is no longer the one that was uploaded, so it is not served. That very file repairs it.',
  unreadable: 'Its stored file cannot be read. The file that was first uploaded repairs it.',
  derived: 'The original is whole, but the text or the unlocked copy that was made from it is not.',
};

export const UNSCANNED_CONTENT =
  'It, or a file inside it, has not passed the malware scan, for example because a password hid it. Open it only if you trust its source.';

function workOn({ activity, stage, progress }: Document): Omit<Status, 'mark'> {
  if (activity === 'uploading') return { label: 'Uploading…', explanation: 'The file is still arriving.' };
  if (stage === 'scan') {
    return { label: 'Scanning for security…', explanation: 'The file is being checked for malware.' };
  }
  const verb = activity === 'reprocessing' ? 'Reprocessing…' : 'Processing…';
  if (progress === null) return { label: verb, explanation: 'Its text is being read.' };
  return { label: `${verb} ${progress}%`, explanation: `${progress}% of its pages have been read.` };
}

/** A document's status in the words of its users. */
export function statusOf(document: Document): Status {
  const { status, activity, error } = document;
  if (activity === 'retrying') return { mark: 'delayed', label: 'Delayed', explanation: DELAYED };
  const isSettled = !activity && (status === 'ACTIVE' || status === 'STORED');
  if (document.damage && (isSettled || status === 'PROCESSING_FAILED')) {
    return { mark: 'damaged', label: 'Damaged', explanation: DAMAGE_EXPLANATIONS[document.damage] };
  }
  if (document.unscannedContent && isSettled && status === 'ACTIVE') {
    return { mark: 'unscanned', label: 'Not fully scanned', explanation: UNSCANNED_CONTENT };
  }
  switch (status) {
    case 'PENDING_UPLOAD':
    case 'PROCESSING':
      return { mark: 'processing', ...workOn(document) };
    case 'ACTIVE':
      if (activity) return { mark: 'processing', ...workOn(document) };
      return { mark: 'ready', label: 'Ready', explanation: 'Scanned, read and searchable.' };
    case 'STORED':
      return {
        mark: 'waiting',
        label: 'Not read yet',
        explanation: 'Stored safely. It is read once somebody asks.',
      };
    case 'PROCESSING_FAILED':
      return { mark: 'failed', label: 'Failed', explanation: error?.message ?? 'It could not be processed.' };
    case 'INFECTED':
      return {
        mark: 'harmful',
        label: 'Rejected as harmful',
        explanation: 'The scan found malware in this file.',
      };
    case 'SUPERSEDED':
      return { mark: 'superseded', label: 'Superseded', explanation: 'A newer version has taken its place.' };
    case 'ARCHIVED':
      return {
        mark: 'deleted',
        label: 'In the bin',
        explanation: 'It is erased 30 days after its deletion.',
      };
  }
}

export const isExtracted = ({ pageCount, status }: Document): boolean =>
  status === 'ACTIVE' || status === 'SUPERSEDED' || (status === 'ARCHIVED' && pageCount !== null);
