import { once, setMaxListeners } from 'node:events';
import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type ServerResponse,
} from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { MINUTE, SECOND } from '../base/clock';
import { Refusal, StartupError } from '../base/errors';

/** How long requests under way may take to finish once the server is told to stop. */
const SHUTDOWN_GRACE = 10 * SECOND;

const shutdowns = new WeakMap<Socket, { closing: AbortSignal; stopping: AbortSignal }>();

/** Aborts as soon as the server is told to stop. A request that is only waiting should end then. */
export function closingSignalOf({ socket }: IncomingMessage): AbortSignal {
  return shutdowns.get(socket)?.closing ?? new AbortController().signal;
}

/**
 * Aborts when a server that was told to stop has used half of its grace, or has no connection left.
 * Long work should then save what it has, since a supervisor may kill us when the grace is over.
 */
export function stoppingSignalOf({ socket }: IncomingMessage): AbortSignal {
  return shutdowns.get(socket)?.stopping ?? new AbortController().signal;
}

/** A client that has sent everything and awaits our answer is not the one who is silent. */
function onSilence(this: ServerResponse, socket: Socket): void {
  if (!this.req.complete || this.headersSent) socket.destroy();
}

interface Listener {
  port: number;
  /** Starts answering, beginning with the requests that have arrived so far. */
  serve(handler: RequestListener): void;
  close(): Promise<void>;
}

/** Takes a port. `setting` is the variable that chose it, for the error when it can't be had. */
export async function listen(
  host: string,
  port: number,
  setting: string,
  { keepAliveTimeout = 65 * SECOND } = {},
): Promise<Listener> {
  const early: Parameters<RequestListener>[] = [];
  let handler: RequestListener = (...exchange) => early.push(exchange);

  // A large upload may take hours, so the limit is on silence and not on the whole request.
  const server = createServer(
    { requestTimeout: 0, headersTimeout: MINUTE, keepAliveTimeout },
    (request, response) => {
      handler(request, response);
      if (!response.headersSent) response.on('timeout', onSilence);
    },
  ).setTimeout(2 * MINUTE);

  const [closing, stopping] = [new AbortController(), new AbortController()];
  const shutdown = { closing: closing.signal, stopping: stopping.signal };
  setMaxListeners(0, closing.signal, stopping.signal);
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => {
    shutdowns.set(socket, shutdown);
    sockets.add(socket.once('close', () => sockets.delete(socket)));
  });

  /** Clients connect ahead of need, and Node counts a connection as idle only after a request. */
  function closeIdle() {
    server.closeIdleConnections();
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  }

  const hurry = () =>
    stopping.abort(new Refusal('unavailable', 'The server is stopping. Try again.'));

  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new StartupError(
      error.code === 'EADDRINUSE'
        ? `Port ${port} is already in use. Stop what uses it, or set ${setting} to another.`
        : `Cannot listen on HOST ${host} and ${setting} ${port}: ${error.message}`,
    );
  });

  return {
    port: (server.address() as AddressInfo).port,

    serve(next) {
      handler = next;
      for (const exchange of early.splice(0)) handler(...exchange);
    },

    async close() {
      if (!server.listening) return;
      closing.abort();
      const reaper = setInterval(closeIdle, 50);
      const halfway = setTimeout(hurry, SHUTDOWN_GRACE / 2);
      const deadline = setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE);
      await once(server.close(), 'close');
      clearInterval(reaper);
      clearTimeout(halfway);
      clearTimeout(deadline);
      hurry();
    },
  };
}
