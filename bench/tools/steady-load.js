import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const CONNECTIONS = 256;

/**
 * Asks for one URL at a fixed rate, and gives each request's wait in ms. A wait counts from when
 * the request was due, so that a stall shows in every request that it holds back.
 */
export async function steadyLoad(url, { perSecond, seconds }) {
  const { port, pathname, host } = new URL(url);
  const request = Buffer.from(`GET ${pathname} HTTP/1.1\r\nHost: ${host}\r\n\r\n`);
  const [idle, due, waits] = [[], [], []];
  const total = Math.floor(perSecond * seconds);
  let sent = 0;
  let finish;

  function send() {
    while (sent < due.length && idle.length > 0) idle.pop()(due[sent++]);
  }

  const sockets = [];
  for (let n = 0; n < CONNECTIONS; n++) {
    let dueAt;
    const ask = (at) => {
      dueAt = at;
      socket.write(request);
    };
    // A small reply arrives whole, in one read.
    const socket = connect({ port, host: '127.0.0.1', noDelay: true }).on('data', (reply) => {
      if (reply.toString('latin1', 9, 12) !== '200') throw new Error(`It answered ${reply}`);
      if (waits.push(performance.now() - dueAt) === total) finish();
      idle.push(ask);
      send();
    });
    await once(socket, 'connect');
    sockets.push(socket);
    idle.push(ask);
  }

  const finished = new Promise((resolve) => {
    finish = resolve;
  });
  const start = performance.now();
  while (due.length < total) {
    await sleep(1);
    const now = performance.now();
    while (due.length < Math.min(total, ((now - start) / 1000) * perSecond)) due.push(now);
    send();
  }
  await finished;
  for (const socket of sockets) socket.destroy();
  return waits;
}
