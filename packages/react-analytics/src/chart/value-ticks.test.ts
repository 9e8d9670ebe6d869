import { expect, test } from 'vitest';
import { valueTicks } from './value-ticks';

test.each([
  [0, 'bytes', [0, 1]],
  [3000, 'bytes', [0, 1024, 2048, 3072]],
  [2, 'count', [0, 1, 2]],
  [170, 'count', [0, 50, 100, 150, 200]],
  [0.0004, 'percent', [0, 0.001]],
])('an axis up to %d in %s has round ticks', (highest, unit, ticks) => {
  expect(valueTicks(highest, unit)).toEqual(ticks);
});
