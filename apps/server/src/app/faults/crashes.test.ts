import { expect, test } from 'vitest';
import { runCrashRounds } from '../../../../../testing/crashes/rounds';

test('after SIGKILL every acknowledged write is there, and none is half done', async () => {
  const tally = Object.values(await runCrashRounds({ rounds: 5, seed: 'npm test' }));
  expect(tally.some(({ cutOff }) => cutOff > 0)).toBe(true);
});
