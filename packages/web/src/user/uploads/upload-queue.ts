import { ok, ProblemError } from '@dpq/client';
import pLimit from 'p-limit';
import { createStore } from 'zustand';
import { messageOf } from '../../shared/display/error-message.ts';
import { onSessionChange } from '../../shared/api/session.ts';
import { plural } from '../../shared/display/format.ts';
import { api } from '../api.ts';
import { pause } from '../live/pause.ts';
import { EVERYTHING, reloadAfterChange } from '../live/reload.ts';
import { type Arrival, transfer, type UploadOptions } from './transfer.ts';

export interface NewUpload {
  file: File;
  options: UploadOptions;
}

export type UploadState =
  | { phase: 'queued' | 'waiting' | 'cancelled' }
  | { phase: 'sending'; share: number }
  | { phase: 'failed'; reason: string }
  | ({ phase: 'arrived' } & Arrival);

export interface QueuedUpload extends NewUpload {
  id: number;
  state: UploadState;
  cancellation: AbortController;
}

/** From this many files on, a drop is a batch: it yields to others' uploads and is reported once. */
const BATCH_FROM = 20;
const DEFAULT_WAIT_SECONDS = 5;

/** Leaves half of a browser's six connections to the rest of the app. */
const inTurn = pLimit(3);
let lastId = 0;

export const uploadQueue = createStore<QueuedUpload[]>(() => []);

export const isUnderWay = ({ state }: QueuedUpload): boolean =>
  ['queued', 'waiting', 'sending'].includes(state.phase);

function change(edit: (uploads: QueuedUpload[]) => QueuedUpload[]): void {
  uploadQueue.setState(edit, true);
}

function setState(id: number, state: UploadState): void {
  change((uploads) => uploads.map((upload) => (upload.id === id ? { ...upload, state } : upload)));
}

async function send({ id, file, options, cancellation: { signal } }: QueuedUpload): Promise<void> {
  const showProgress = (share: number): void => setState(id, { phase: 'sending', share });
  while (!signal.aborted) {
    try {
      return setState(id, { phase: 'arrived', ...(await transfer(file, options, showProgress, signal)) });
    } catch (error) {
      if (signal.aborted) return reloadAfterChange(EVERYTHING);
      const mustWait = error instanceof ProblemError && error.status === 429;
      if (!mustWait) return setState(id, { phase: 'failed', reason: messageOf(error) });
      setState(id, { phase: 'waiting' });
      await pause((error.retryAfterSeconds ?? DEFAULT_WAIT_SECONDS) * 1000, signal);
    }
  }
}

async function sendAll(files: NewUpload[], batchId?: string): Promise<void> {
  const added = files.map(({ file, options }): QueuedUpload => ({
    id: ++lastId,
    file,
    options: { ...options, batchId },
    state: { phase: 'queued' },
    cancellation: new AbortController(),
  }));
  change((uploads) => [...uploads, ...added]);
  await inTurn.map(added, send);
}

export async function addUploads(files: NewUpload[]): Promise<void> {
  if (files.length < BATCH_FROM) return sendAll(files);
  const name = `Upload of ${plural(files.length, 'file')}`;
  const { id: batchId } = await ok(api.POST('/api/v1/batches', { body: { name } }));
  await sendAll(files, batchId);
  await api.POST('/api/v1/batches/{batchId}/close', { params: { path: { batchId } } });
}

export function cancelUploads(cancelled: QueuedUpload[]): void {
  for (const { cancellation } of cancelled) cancellation.abort();
  change((uploads) =>
    uploads.map((upload) =>
      upload.cancellation.signal.aborted ? { ...upload, state: { phase: 'cancelled' } } : upload,
    ),
  );
}

export function retryUpload(upload: QueuedUpload): void {
  change((uploads) => uploads.filter(({ id }) => id !== upload.id));
  void sendAll([upload]);
}

export function clearUploads(): void {
  cancelUploads(uploadQueue.getState().filter(isUnderWay));
  change(() => []);
}

onSessionChange(clearUploads);
addEventListener('beforeunload', (event) => {
  if (uploadQueue.getState().some(isUnderWay)) event.preventDefault();
});
