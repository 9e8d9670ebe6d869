import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A TCP relay in front of a service on loopback, which a test can break as a network would. */
export async function startRelay(serviceUrl) {
  const sockets = new Set<ReturnType<typeof connect>>();
  let state: 'open' | 'cut' | 'silent' = 'open';
  let fatefulQuery: string | undefined;

  const listener = createServer((near) => {
    const far = connect(Number(new URL(serviceUrl).port), '127.0.0.1');
    for (const [socket, other] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(socket);
      socket.setNoDelay().on('error', () => {});
      socket.on('close', () => sockets.delete(socket) && other.end());
    }
    if (state === 'cut') near.destroy();
    if (state !== 'open') return;

    let isDoomed = false;
    near.on('data', (bytes) => {
      if (fatefulQuery && bytes.includes(fatefulQuery))
        [isDoomed, fatefulQuery] = [true, undefined];
      if (!isDoomed || !bytes.includes('commit\0')) return;
      far
        .unpipe()
        .once('data', () => near.destroy())
        .resume();
    });
    near.pipe(far).pipe(near);
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');

  function cut() {
    state = 'cut';
    for (const socket of sockets) socket.destroy();
  }

  return {
    url: Object.assign(new URL(serviceUrl), { port: listener.address().port }).href,
    /** Breaks every connection, and each new one. */
    cut,
    /** Lets nothing more through and closes nothing. Those connections never recover. */
    silence() {
      state = 'silent';
      for (const socket of sockets) socket.unpipe().pause();
    },
    mend() {
      state = 'open';
    },
    /** Lets the next transaction with this SQL commit, and breaks off in place of the answer. */
    loseCommitAfter(query) {
      fatefulQuery = query;
    },
    close() {
      cut();
      listener.close();
    },
  };
}
