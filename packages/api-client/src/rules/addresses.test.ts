import { expect, test } from 'vitest';
import { imageSrcSet, imageUrl, normalizeDomain, parseDomains } from '../rules';

test.each([
  [' https://WWW.Example.com/ ', 'www.example.com'],
  ['*.example.com', '*.example.com'],
  ['https://*.Example.com:8443/path?x', '*.example.com'],
  ['münchen.de', 'xn--mnchen-3ya.de'],
  ['example.com.', 'example.com'],
  ['localhost:3000', 'localhost'],
  ['*', null],
  ['a.*.com', null],
  ['a..b', null],
  ['ada@example.com', null],
  ['<b>x</b>', null],
])('the domain %s is stored as %s', (typed, stored) => {
  expect(normalizeDomain(typed)).toBe(stored);
});

test('a pasted list is split, and each domain kept once', () => {
  expect(parseDomains('a.com, B.com;\r\nhttps://a.com/\t-bad-')).toEqual({
    domains: ['a.com', 'b.com'],
    invalid: ['-bad-'],
  });
});

test('image parameters join those that a URL has', () => {
  expect(
    imageUrl('https://cdn.example/a%20b.jpg?v=1&w=5', { w: 200, f: 'webp', h: undefined }),
  ).toBe('https://cdn.example/a%20b.jpg?v=1&w=200&f=webp');
});

test('a srcset keeps the proportions asked for', () => {
  expect(imageSrcSet('https://cdn.example/a.jpg', [320, 640], { w: 16, h: 9 })).toBe(
    'https://cdn.example/a.jpg?w=320&h=180 320w, https://cdn.example/a.jpg?w=640&h=360 640w',
  );
});
