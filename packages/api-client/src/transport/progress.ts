export interface BodyRequest extends RequestInit {
  headers: Record<string, string>;
  body: FormData | Blob;
  signal: AbortSignal;
}

export type OnCount = (bytes: number) => void;

/** Sends a body through XMLHttpRequest, the one way that every browser reports an upload's progress. */
export function sendByXhr(url: string, request: BodyRequest, onSent: OnCount): Promise<Response> {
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
