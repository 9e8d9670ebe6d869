import { expect, test } from 'vitest';
import { recordFor } from './dns-record';

test.each([
  ['https://cdn.example.com:8443', 'CNAME', 'cdn.example.com'],
  ['http://192.0.2.7:8081', 'A', '192.0.2.7'],
  ['http://[2001:db8::7]', 'AAAA', '2001:db8::7'],
])('a domain points at %s with %s', (cdnUrl, type, value) => {
  expect(recordFor(cdnUrl)).toEqual({ type, value });
});
