import { ProcessingError } from '@dpq/runtime';
import type { OcrPicture } from '../../render-page.ts';
import { serveTasks } from '../../sandbox/serve.ts';
import { type Models, openModels } from './models.ts';
import { recognizePage } from './recognize-page.ts';

let models: Models | undefined;

async function recognize(picture: OcrPicture, folder: string, threads: number) {
  models ??= await openModels(folder, threads).catch((cause: unknown) => {
    throw new ProcessingError('DEPENDENCY_DOWN', 'The OCR models in DPQ_MODEL_DIR cannot be loaded.', {
      cause,
    });
  });
  return recognizePage(models, picture);
}

serveTasks({ recognize }, (cause) =>
  cause instanceof ProcessingError
    ? cause
    : new ProcessingError('UPSTREAM_FAILED', 'The OCR model failed on a page.', { cause }),
);
