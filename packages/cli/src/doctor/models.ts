import type { Environment } from '@dpq/local-system';
import { hasOnnxRuntime, missingModelFiles, modelFolder } from '@dpq/local-system/models';
import { type Check, fine, warning } from './finding.ts';

export function modelsCheck(environment: Environment): Check {
  const remedy = 'Run `dpq models` where huggingface.co can be reached, then restart DPQ.';
  return {
    name: 'ocr models',
    remedy,
    run() {
      if (!hasOnnxRuntime()) {
        return warning(
          'ONNX Runtime is not installed, so Tesseract recognises every scan',
          'Install DPQ again with ONNXRUNTIME_NODE_INSTALL=skip. Intel Macs have no build of it.',
        );
      }
      const folder = modelFolder(environment);
      const [missing] = missingModelFiles(folder);
      return missing
        ? warning(`${folder} lacks ${missing.path}, so Tesseract recognises every scan`, remedy)
        : fine(`PP-OCRv6 is in ${folder}`);
    },
  };
}
