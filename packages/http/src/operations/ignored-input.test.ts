import { expect, test } from '@jest/globals';
import { z } from 'zod';
import { unknownFields } from './ignored-input.ts';

const point = z.object({ x: z.number() });
const schema = z.object({
  filter: point.nullable(),
  list: z.array(point),
  byName: z.record(z.string(), point),
  either: z.union([point, z.object({ y: z.number() })]),
  open: z.looseObject({}),
  anything: z.unknown(),
});

test.each([
  [
    {
      filter: { x: 1 },
      either: { y: 1 },
      open: { a: { b: 1 } },
      anything: { a: 1 },
      byName: { a: { x: 1 } },
    },
    [],
  ],
  [{ fliter: { x: 1 }, constructor: 1 }, ['fliter', 'constructor']],
  [{ filter: { z: 1 }, either: { z: 1 } }, ['filter.z', 'either.z']],
  [{ list: [{ x: 1 }, { z: 1 }], byName: { a: { z: 1 } } }, ['list.1.z', 'byName.a.z']],
])('of %j, %j is unknown', (value, names) => {
  expect([...unknownFields(value, [z.toJSONSchema(schema, { io: 'input' })])]).toEqual(names);
});
