import { onTestFinished, vi } from 'vitest';
import { Watchers } from '../watchers';

/** Starts a wait for changes. It resolves once the server is listening, to a promise of the reply. */
export async function beginWait({ files }, query?) {
  const { nextCursor: cursor } = (await files.changes({ cursor: 'now' })).data;
  const added = vi.spyOn(Watchers.prototype, 'add');
  const left = new AbortController();
  onTestFinished(() => left.abort());
  const reply = files.changes({ cursor, wait: 30, ...query }, { signal: left.signal });
  await vi.waitUntil(() => added.mock.calls.length > 0, { timeout: 20_000, interval: 5 });
  added.mockRestore();
  return { reply };
}
