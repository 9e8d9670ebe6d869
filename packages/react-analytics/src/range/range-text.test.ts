import { expect, test } from 'vitest';
import { formatRange, parseRange } from './range-text';

test.each(['7d', { from: new Date('2026-03-01T10:00Z'), to: new Date('2026-03-02T10:30Z') }])(
  'a range comes back from its text: %j',
  (range) => expect(parseRange(formatRange(range))).toEqual(range),
);

test.each([null, '', '8d', 'constructor', 'soon..later', '2026-03-01..', '2026-03-02..2026-03-01'])(
  '%j is no range',
  (text) => expect(parseRange(text)).toBeUndefined(),
);
