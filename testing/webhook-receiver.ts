import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** The setting that lets a server reach a receiver. */
export const ALLOW_RECEIVERS = { WEBHOOK_ALLOW: '127.0.0.1' };

/** An endpoint on loopback that keeps what it is sent. Replace its `answer` to have it misbehave. */
export async function startReceiver({ host = '127.0.0.1', port = 0 } = {}) {
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => undefined);
    if (body === undefined) return;
    const received = { headers: request.headers, body, event: JSON.parse(body) };
    receiver.requests.push(received);
    receiver.answer(response, received);
  });
  await once(server.listen(port, host), 'listening');

  const receiver = {
    port: server.address().port,
    url: `http://${host}:${server.address().port}/hook`,
    requests: [],
    answer: (response, _received) => response.end('Thanks'),
    answerWith(status, body = '', headers = {}) {
      receiver.answer = (response) => response.writeHead(status, headers).end(body);
    },
    /** Each as `file.created /a.txt`. */
    lines: () => receiver.requests.map(({ event }) => `${event.type} ${event.data.path}`),
    ids: () => receiver.requests.map(({ headers }) => headers['webhook-id']),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return receiver;
}
