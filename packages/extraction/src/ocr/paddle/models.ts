import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { FAILSAFE_SCHEMA, load } from 'js-yaml';
import ort from 'onnxruntime-node';
import { MODEL_FILES } from './model-files.ts';

export interface Output {
  values: Float32Array;
  shape: readonly number[];
}

/** Runs a model on a grey picture. */
export type RunModel = (pixels: Uint8Array, width: number, height: number) => Promise<Output>;

export interface Models {
  /** Gives, for each pixel, the probability that it lies in the core of a line of text. */
  detect: RunModel;
  /** Gives, for each step along one line, the probability of each of `characters`. */
  recognize: RunModel;
  /** The first is the blank that stands between characters, and the last is the space. */
  characters: string[];
}

type Channel = [mean: number, deviation: number];

/** How each model's three input channels were scaled in training. */
const DETECTION_CHANNELS: Channel[] = [
  [0.485, 0.229],
  [0.456, 0.224],
  [0.406, 0.225],
];
const RECOGNITION_CHANNELS = Array<Channel>(3).fill([0.5, 0.5]);

async function openModel(path: string, channels: Channel[], threads: number): Promise<RunModel> {
  const session = await ort.InferenceSession.create(await readFile(path), {
    intraOpNumThreads: threads,
    // A plan of the memory is kept for each size of input, and hardly any size comes twice.
    enableMemPattern: false,
    // One layer of the detector computes with subnormal numbers, which more than doubles its time on x86.
    extra: { session: { set_denormal_as_zero: '1', intra_op: { allow_spinning: '0' } } },
  });
  return async (pixels, width, height) => {
    const input = new Float32Array(channels.length * pixels.length);
    for (const [index, [mean, deviation]] of channels.entries()) {
      const plane = input.subarray(index * pixels.length);
      for (let at = 0; at < pixels.length; at++) plane[at] = (pixels[at]! / 255 - mean) / deviation;
    }
    const outputs = await session.run({
      [session.inputNames[0]!]: new ort.Tensor(input, [1, 3, height, width]),
    });
    const { data, dims } = outputs[session.outputNames[0]!]!;
    return { values: data as Float32Array, shape: dims };
  };
}

export async function openModels(folder: string, threads: number): Promise<Models> {
  const settings = load(await readFile(join(folder, MODEL_FILES.characters.path), 'utf8'), {
    schema: FAILSAFE_SCHEMA,
  }) as { PostProcess: { character_dict: string[] } };
  return {
    detect: await openModel(join(folder, MODEL_FILES.detection.path), DETECTION_CHANNELS, threads),
    recognize: await openModel(join(folder, MODEL_FILES.recognition.path), RECOGNITION_CHANNELS, threads),
    characters: ['', ...settings.PostProcess.character_dict, ' '],
  };
}
