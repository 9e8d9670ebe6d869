import type { Body, BufferedBody } from './body';
import { isNotModified, requestedRange } from './conditions';
import type { Exchange } from './exchange';
import type { Rendition } from './plan';

/** A request that has been let in, and what it is to get. */
export interface Answer {
  exchange: Exchange;
  rendition: Rendition;
  storedSize: number;
  cacheControl: string;
}

/** Answers 304 if the client has the rendition already, and says whether it did. */
export function sendNotModified({
  exchange,
  rendition: { headers },
  cacheControl,
}: Answer): boolean {
  if (!isNotModified(exchange.request, headers.validators)) return false;
  exchange.send(304, headers.withoutBody(cacheControl, exchange.cache));
  return true;
}

export function sendBuffered(answer: Answer, body: BufferedBody): void {
  const { status, headers, range } = prepare(answer, body);
  const bytes = range ? body.bytes.subarray(range.start, range.end + 1) : body.bytes;
  answer.exchange.send(status, headers, bytes);
}

export async function sendBody(answer: Answer, body: Body): Promise<void> {
  if ('bytes' in body) return sendBuffered(answer, body);
  const { exchange } = answer;
  const { status, headers, range } = prepare(answer, body);
  if (exchange.request.method === 'HEAD') return exchange.send(status, headers);
  await exchange.stream(status, headers, await body.read(range));
}

/** Sends a page in place of a missing file, whatever the request's conditions and range. */
export async function sendAsNotFound(
  exchange: Exchange,
  rendition: Rendition,
  body: Body,
): Promise<void> {
  const headers = rendition.headers.withBody(body.metadata, 'no-store', exchange.cache);
  if ('bytes' in body) return exchange.send(404, headers, body.bytes);
  if (exchange.request.method === 'HEAD') return exchange.send(404, headers);
  await exchange.stream(404, headers, await body.read());
}

function prepare({ exchange, rendition, storedSize, cacheControl }: Answer, { metadata }: Body) {
  const range = requestedRange(exchange.request, rendition.headers.validators, metadata.size);
  const headers = rendition.headers.withBody(metadata, cacheControl, exchange.cache, range);
  exchange.served = { metadata, storedSize };
  return { status: range ? 206 : 200, headers, range };
}
