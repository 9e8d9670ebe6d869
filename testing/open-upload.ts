import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';

/** Begins an upload with an embed token, and leaves it unfinished. */
export function openUpload(server, token, name, start) {
  const sending = request(`${server.url}/v1/cdn/storage/upload`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${token}`,
      'content-type': 'multipart/form-data; boundary=x',
    },
  });
  const reply = once(sending, 'response').then(
    async ([response]) => ({ status: response.statusCode, body: await json(response) }),
    (error) => ({ error }),
  );
  sending.write(`--x\r\nContent-Disposition: form-data; name="file"; filename="${name}"\r\n\r\n`);
  sending.write(start);
  return {
    reply,
    abort: () => sending.destroy(),
    finish(rest) {
      sending.end(`${rest}\r\n--x--\r\n`);
      return reply;
    },
  };
}
