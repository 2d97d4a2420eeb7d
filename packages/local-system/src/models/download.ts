import { createHash, randomUUID } from 'node:crypto';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { ModelFile } from '@dpq/extraction/models';
import { joinUrl } from '@dpq/runtime';

/** A machine without a network must not wait long for its start. A download may pause for longer. */
const SILENCE_MS = { beforeAnswer: 4000, whileLoading: 20_000 };

/** Fetches a file at its pinned revision. It appears in `folder` only once it is whole and has the pinned hash. */
export async function downloadModelFile(
  hubUrl: string,
  file: ModelFile,
  folder: string,
  onBytes: (count: number) => void,
): Promise<void> {
  const [repository, name] = file.path.split('/');
  const url = joinUrl(hubUrl, `/PaddlePaddle/${repository}/resolve/${file.revision}/${name}`);
  const target = join(folder, file.path);
  // Several homes may be fetching at once.
  const partial = `${target}.${randomUUID()}.part`;
  const silence = new AbortController();
  const giveUpAfter = (ms: number) =>
    setTimeout(() => silence.abort(new Error('the hub does not answer')), ms);
  let timer = giveUpAfter(SILENCE_MS.beforeAnswer);

  async function* checked(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    const hash = createHash('sha256');
    let size = 0;
    for await (const chunk of body) {
      timer.refresh();
      if ((size += chunk.length) > file.bytes) throw new Error(`${file.path} is larger than it should be`);
      hash.update(chunk);
      onBytes(chunk.length);
      yield chunk;
    }
    if (hash.digest('hex') !== file.sha256) throw new Error(`${file.path} has the wrong checksum`);
  }

  try {
    const response = await fetch(url, { signal: silence.signal });
    if (!response.ok || !response.body) throw new Error(`the hub answered ${response.status}`);
    clearTimeout(timer);
    timer = giveUpAfter(SILENCE_MS.whileLoading);
    await mkdir(dirname(target), { recursive: true });
    await writeFile(partial, checked(response.body));
    await rename(partial, target);
  } finally {
    clearTimeout(timer);
    silence.abort();
    await rm(partial, { force: true });
  }
}
