import { existsSync, globSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

export interface ModelFile {
  /** Within the model folder: the name of its repository on the hub, and its name there. */
  path: string;
  revision: string;
  bytes: number;
  sha256: string;
}

const RECOGNITION_REVISION = 'b8f84f0b80c529de40b4fbb3544b84fa7233a513';

/** PP-OCRv6 small (Apache-2.0), as PaddlePaddle publishes it on Hugging Face. */
export const MODEL_FILES = {
  detection: {
    path: 'PP-OCRv6_small_det_onnx/inference.onnx',
    revision: '28fe5895c24fd108c19eb3e8479f4ab385fbfc62',
    bytes: 9_880_512,
    sha256: 'd73e0058b7a8086bbd57f3d10b8bcd4ff95363f67e06e2762b5e814fe9c9410e',
  },
  recognition: {
    path: 'PP-OCRv6_small_rec_onnx/inference.onnx',
    revision: RECOGNITION_REVISION,
    bytes: 21_159_378,
    sha256: '5435fd747c9e0efe15a96d0b378d5bd157e9492ed8fd80edf08f30d02fa24634',
  },
  characters: {
    path: 'PP-OCRv6_small_rec_onnx/inference.yml',
    revision: RECOGNITION_REVISION,
    bytes: 150_579,
    sha256: 'ab078671bb49f06228eadccd34f1bb501e157f7a047095ffb943ba81512c77d1',
  },
} satisfies Record<string, ModelFile>;

export function missingModelFiles(folder: string): ModelFile[] {
  return Object.values(MODEL_FILES).filter(({ path }) => !existsSync(join(folder, path)));
}

/**
 * ONNX Runtime is an optional dependency. Its install script fetches GPU libraries from NuGet, and npm leaves
 * the package out where that fails. It also has no build for some machines, such as Intel Macs.
 */
export function hasOnnxRuntime(): boolean {
  try {
    const cwd = dirname(createRequire(import.meta.url).resolve('onnxruntime-node/package.json'));
    return globSync(`bin/*/${process.platform}/${process.arch}`, { cwd }).length > 0;
  } catch {
    return false;
  }
}
