export * from './clients.ts';
export * from './dpq.ts';
export * from './file-body.ts';
export * from './file-names.ts';
export * from './generated/event-names.ts';
export * from './paging.ts';
export * from './problem.ts';
export {
  type Arrival,
  RESUMABLE_FROM_BYTES,
  sendResumably,
  type Sliceable,
  type TransferOptions,
  type UploadOptions,
} from './resumable.ts';
export * from './retry.ts';
export * from './wait.ts';
export * from './webhooks.ts';
export * from './when-ready.ts';
