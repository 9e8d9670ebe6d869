import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { MINUTE, SECOND } from '../clock';
import { StartupError } from '../errors';

/** How long requests under way may take to finish once the server is told to stop. */
const SHUTDOWN_GRACE = 10 * SECOND;

interface Listener {
  port: number;
  /** Starts answering, beginning with the requests that have arrived so far. */
  serve(handler: RequestListener): void;
  close(): Promise<void>;
}

/** Takes a port. `setting` is the variable that chose it, for the error when it can't be had. */
export async function listen(host: string, port: number, setting: string): Promise<Listener> {
  const early: Parameters<RequestListener>[] = [];
  let handler: RequestListener = (...exchange) => early.push(exchange);

  // A large upload may take hours, so the limit is on silence and not on the whole request.
  const server = createServer(
    { requestTimeout: 0, headersTimeout: MINUTE, keepAliveTimeout: 65 * SECOND },
    (request, response) => handler(request, response),
  ).setTimeout(2 * MINUTE);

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
      const reaper = setInterval(() => server.closeIdleConnections(), 50);
      const deadline = setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE);
      await once(server.close(), 'close');
      clearInterval(reaper);
      clearTimeout(deadline);
    },
  };
}
