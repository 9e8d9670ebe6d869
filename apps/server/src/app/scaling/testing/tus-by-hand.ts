/** Speaks tus with a token, to whichever server each call names. */
export function tusWith(token) {
  const send = (server, method, path, headers = {}, body?) =>
    fetch(server.url + path, {
      method,
      headers: { authorization: `Bearer ${token}`, 'tus-resumable': '1.0.0', ...headers },
      body,
    });
  return {
    async begin(server, name, size) {
      const headers = { 'upload-length': size, 'upload-metadata': `filename ${btoa(name)}` };
      return (await send(server, 'POST', '/v1/cdn/storage/tus', headers)).headers.get('location');
    },
    async patch(server, path, offset, body) {
      const headers = {
        'content-type': 'application/offset+octet-stream',
        'upload-offset': offset,
      };
      return (await send(server, 'PATCH', path, headers, body)).status;
    },
    async offset(server, path) {
      return Number((await send(server, 'HEAD', path)).headers.get('upload-offset'));
    },
  };
}
