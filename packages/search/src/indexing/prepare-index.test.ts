import type { Chunk } from '@dpq/extraction';
import { PLAIN } from '@dpq/keys';
import { expect, test } from '@jest/globals';
import { plainCodec } from '../term-codec.ts';
import { prepareIndex } from './prepare-index.ts';

test('timers run while a long text is analysed, and can abort it', async () => {
  function* chunks(): Generator<Chunk> {
    for (let ordinal = 0; ordinal < 100_000; ordinal++) {
      yield { ordinal, page: null, elementType: 'NarrativeText', heading: null, text: '1 2 3 4 5 6 7 8 9' };
    }
  }
  const keys = { cipher: PLAIN, codec: plainCodec('abcdef') };
  await expect(prepareIndex(keys, [...chunks()], AbortSignal.timeout(1))).rejects.toMatchObject({
    name: 'AbortError',
  });
});
