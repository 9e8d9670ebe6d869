import type { ServerResponse } from 'node:http';
import { Refusal } from '../base/errors';

/** The status that is recorded, as nginx does, for a client that left before its answer was begun. */
export const CLIENT_CLOSED_REQUEST = 499;

/** Why work for a request was dropped. No client is there to be told. */
export const RESPONSE_CLOSED = new Refusal('unavailable', 'The connection has been closed.');

/** Calls back once a response is complete or its client has left. */
export function onClose(response: ServerResponse, listener: () => void): void {
  // A pipelined response that is waiting for the socket never closes, but its request does.
  (response.socket ? response : response.req).on('close', listener);
}

/** The same, as a signal. Fastify's `request.signal` aborts as soon as a body has been read. */
export function closedSignalOf(response: ServerResponse): AbortSignal {
  const closed = new AbortController();
  const abort = () => closed.abort(RESPONSE_CLOSED);
  if (response.req.socket.destroyed) abort();
  else onClose(response, abort);
  return closed.signal;
}
