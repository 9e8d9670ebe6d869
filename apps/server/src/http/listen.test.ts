import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { listen } from './listen';

test("the limit on silence is for the client's, and not for the server's own work", async () => {
  const listener = await listen('127.0.0.1', 0, 'PORT');
  onTestFinished(listener.close);
  listener.serve((request, response) => {
    request.socket.setTimeout(100);
    request.resume().on('end', () => setTimeout(() => response.end('done'), 300));
  });
  const post = (body) =>
    fetch(`http://127.0.0.1:${listener.port}`, { method: 'POST', body, duplex: 'half' });

  expect(await (await post('')).text()).toBe('done');
  const stalled = new ReadableStream({ start: (stream) => stream.enqueue(new Uint8Array(1)) });
  await expect(post(stalled)).rejects.toThrow();
});

test('closing does not wait for a connection that has sent nothing', async () => {
  const listener = await listen('127.0.0.1', 0, 'PORT');
  listener.serve((_, response) => response.end());
  const unused = connect(listener.port, '127.0.0.1').resume();
  await once(unused, 'connect');
  // Connections are accepted in order, so the server then has the unused one too.
  await fetch(`http://127.0.0.1:${listener.port}`);

  // The grace period never ends.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => {
    vi.useRealTimers();
  });
  await Promise.all([listener.close(), once(unused, 'end')]);
  expect(unused.readableEnded).toBe(true);
});
