import { ApiError } from '@dpq/runtime';
import type { FastifyReply } from 'fastify';

export interface Interruptions {
  shutdown?: AbortSignal;
  /** Starts to watch for a further reason to abort, and gives the function that stops it. */
  watch?: ((abort: (reason: unknown) => void) => () => void) | undefined;
}

/** Aborts when the connection closes before the reply is complete, and at any of the interruptions. */
export function requestSignal(reply: FastifyReply, { shutdown, watch }: Interruptions = {}): AbortSignal {
  const controller = new AbortController();
  const abort = (reason: unknown): void => controller.abort(reason);
  const onShutdown = (): void => abort(shutdown?.reason);
  const stopWatching = watch?.(abort);
  const onClose = (): void => {
    stopWatching?.();
    shutdown?.removeEventListener('abort', onShutdown);
    if (!reply.raw.writableFinished)
      abort(new ApiError('UPLOAD_ABORTED', 'The client closed the connection.'));
  };

  shutdown?.addEventListener('abort', onShutdown);
  if (shutdown?.aborted) onShutdown();
  if (reply.raw.destroyed) onClose();
  else reply.raw.once('close', onClose);
  return controller.signal;
}
