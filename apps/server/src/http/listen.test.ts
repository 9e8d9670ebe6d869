import { expect, onTestFinished, test } from 'vitest';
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
