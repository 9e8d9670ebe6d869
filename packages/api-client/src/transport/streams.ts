import type { BodyRequest, OnCount } from './progress';

/** Calls back with the bytes that have passed so far. */
export function countBytes(stream: ReadableStream<Uint8Array>, onCount: OnCount) {
  let bytes = 0;
  return stream.pipeThrough(
    new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        bytes += chunk.length;
        onCount(bytes);
        controller.enqueue(chunk);
      },
    }),
  );
}

/** Sends a body through `fetch` as a counted stream, which Node can do and browsers can't. */
export function sendAsStream(
  send: typeof fetch,
  url: string,
  request: BodyRequest,
  onSent: OnCount,
): Promise<Response> {
  const encoded = new Response(request.body);
  return send(url, {
    ...request,
    headers: { ...Object.fromEntries(encoded.headers), ...request.headers },
    body: encoded.body && countBytes(encoded.body, onSent),
    duplex: 'half',
    // To follow a redirect, fetch would keep a copy of the whole body.
    redirect: 'error',
  } as RequestInit);
}
