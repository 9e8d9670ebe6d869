import { expect, onTestFinished, test, vi } from 'vitest';
import { startTestServer } from '../../../../testing/start-server';
import { get } from '../delivery/testing/requests';

async function start(settings) {
  const printed = vi.spyOn(console, 'log').mockReturnValue();
  onTestFinished(() => printed.mockRestore());
  const { url, stop } = await startTestServer(settings);
  onTestFinished(stop);
  return {
    visit: (headers?) => get(`${url}/v1/config`, headers),
    warnings: () => printed.mock.calls.flat().filter((line) => line.includes('TRUST_PROXY=true')),
  };
}

const FORWARDED = { 'x-forwarded-for': '192.0.2.7' };

test.each(['https://files.example.com', 'http://files.example.com'])(
  'warns at start, and only then, when just a proxy can be serving %s',
  async (PUBLIC_URL) => {
    const { visit, warnings } = await start({ PUBLIC_URL });
    expect(warnings()).toEqual([expect.stringContaining('Only a proxy can be serving PUBLIC_URL')]);
    await visit(FORWARDED);
    expect(warnings()).toHaveLength(1);
  },
);

test('warns once, at the first request that a proxy has forwarded', async () => {
  const { visit, warnings } = await start({});
  await visit();
  expect(warnings()).toEqual([]);
  await visit(FORWARDED);
  await visit(FORWARDED);
  expect(warnings()).toEqual([expect.stringContaining('A request has come with X-Forwarded-For')]);
});

test('says nothing of a proxy that is trusted', async () => {
  const { visit, warnings } = await start({
    PUBLIC_URL: 'https://files.example.com',
    TRUST_PROXY: 'true',
  });
  await visit(FORWARDED);
  expect(warnings()).toEqual([]);
});
