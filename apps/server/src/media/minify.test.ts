import { expect, onTestFinished, test, vi } from 'vitest';
import { Minifier } from './minify';

/** esbuild takes minutes over this. */
const NESTED = `${'a { '.repeat(50_000)}color: red${' }'.repeat(50_000)}`;

test('gives up on a text that takes too long, and goes on with the next', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => {
    vi.useRealTimers();
  });
  const minifier = new Minifier();
  const refused = expect(minifier.minify(NESTED, 'css')).rejects.toMatchObject({
    code: 'minify_failed',
  });
  await Promise.all([vi.advanceTimersByTimeAsync(30_000), refused]);
  expect(await minifier.minify('a { top: 0 }', 'css')).toBe('a{top:0}');
});

test('breaks off a text that nobody waits for', async () => {
  const [minifier, client] = [new Minifier(), new AbortController()];
  const abandoned = minifier.minify(NESTED, 'css', { signal: client.signal });
  const next = minifier.minify('a { top: 0 }', 'css');
  await new Promise(setImmediate);
  client.abort(new Error('It has left.'));
  await expect(abandoned).rejects.toThrow('It has left.');
  expect(await next).toBe('a{top:0}');
});
