interface BodyRequest extends RequestInit {
  headers: Record<string, string>;
  body: FormData | Blob;
  signal: AbortSignal;
}

type OnCount = (bytes: number) => void;

/** A request brings the code that counts its bytes, so that a page loads that only to upload. */
export interface ProgressReporter {
  /** Called with the bytes of a form or a blob sent so far. */
  onSent: OnCount;
  send: typeof sendCounted;
}

export const reportingTo = (onSent: OnCount): ProgressReporter => ({ onSent, send: sendCounted });

function sendCounted(url: string, request: BodyRequest, onSent: OnCount, ownFetch?: typeof fetch) {
  return !ownFetch && typeof XMLHttpRequest !== 'undefined'
    ? sendByXhr(url, request, onSent)
    : sendAsStream(ownFetch ?? fetch, url, request, onSent);
}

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
function sendAsStream(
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

/** Sends a body through XMLHttpRequest, the one way that every browser reports an upload's progress. */
function sendByXhr(url: string, request: BodyRequest, onSent: OnCount): Promise<Response> {
  return new Promise((resolve, reject) => {
    const xhr = new XMLHttpRequest();
    xhr.open(request.method ?? 'POST', url);
    xhr.withCredentials = request.credentials === 'include';
    for (const [name, value] of Object.entries(request.headers)) xhr.setRequestHeader(name, value);
    xhr.upload.onprogress = ({ loaded }) => onSent(loaded);
    xhr.onload = () => {
      const lines = xhr.getAllResponseHeaders().matchAll(/^([^:]+): (.*)\r\n/gm);
      const headers = Array.from(lines, ([, name, value]) => [name, value] as [string, string]);
      resolve(new Response(xhr.responseText || null, { status: xhr.status, headers }));
    };
    xhr.onerror = reject;
    xhr.onabort = reject;
    request.signal.addEventListener('abort', () => xhr.abort());
    xhr.send(request.body);
  });
}
