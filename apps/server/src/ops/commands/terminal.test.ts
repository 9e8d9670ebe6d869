import { expect, onTestFinished, test, vi } from 'vitest';
import { formatSize, progressOn } from './terminal';

/** What a copy of 4 GB writes, at 1 GB in 6 seconds. */
function progressOf({ isTTY }) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const written = [];
  const stream = { isTTY, write: (text) => written.push(text) };
  const meter = progressOn(stream)('Copying', 4 * 1024 ** 3, 'bytes');
  for (let step = 0; step < 3; step++) {
    vi.advanceTimersByTime(6000);
    meter.advance(1024 ** 3);
  }
  meter.advance(1024 ** 3);
  meter.finish();
  return written;
}

test('progress redraws one line on a terminal', () => {
  expect(progressOf({ isTTY: true })).toEqual([
    '\r\x1b[KCopying: 1 GB of 4 GB (25%)',
    '\r\x1b[KCopying: 2 GB of 4 GB (50%)',
    '\r\x1b[KCopying: 3 GB of 4 GB (75%)',
    '\r\x1b[KCopying: 4 GB, done\n',
  ]);
});

test('progress adds a plain line every ten seconds elsewhere', () => {
  expect(progressOf({ isTTY: false })).toEqual([
    'Copying: 2 GB of 4 GB (50%)\n',
    'Copying: 4 GB, done\n',
  ]);
});

test('sizes have a unit of 1,024', () => {
  expect([0, 1023, 1536, 2 ** 40].map(formatSize)).toEqual(['0 B', '1023 B', '1.5 KB', '1 TB']);
});
