// The real server behind the stories, with data that is thrown away afterwards. A page has one
// cookie jar and stories need many people, so their sessions are kept here:
//
//   POST /people            registers someone
//   /people/hook/<status>   an endpoint for webhooks, which answers with that status
//   /people/<id>/v1/…       the API, signed in as them; `demo` has a week of sample traffic
import { once } from 'node:events';
import { createServer, STATUS_CODES } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { prepareDemo } from '../apps/server/src/ops/demo/demo';
import { unwrap } from '../packages/api-client/src/index';
import { lastCodeFor, PASSWORD, visitor } from '../testing/people';
import { startTestServer } from '../testing/start-server';

// The server prints each mail, and every story registers someone.
const { log } = console;
console.log = (...parts) => String(parts[0]).startsWith('Mail to ') || log(...parts);

export async function startBackend() {
  const server = await startTestServer({ TRUST_PROXY: 'true', WEBHOOK_ALLOW: '127.0.0.1,::1' });
  const demo = visitor(server).client;
  const { email, password } = await prepareDemo(server.deps);
  await unwrap(demo.auth.logIn({ email, password }));
  const sessions = new Map([['demo', demo]]);

  async function register({ name }) {
    const { client } = visitor(server);
    const id = String(sessions.size);
    const email = `${name.toLowerCase().replaceAll(' ', '.')}${id}@example.com`;
    sessions.set(id, client);
    await unwrap(client.auth.register({ name, email, password: PASSWORD }));
    await unwrap(client.auth.sendCode());
    await unwrap(client.auth.verify(await lastCodeFor(server, email)));
    return Response.json({ baseUrl: `/people/${id}`, serverUrl: server.url });
  }

  async function answer(request) {
    const body = await buffer(request);
    if (request.url === '/people') return register(JSON.parse(body));
    const [, status] = /^\/people\/hook\/(\d+)/.exec(request.url) ?? [];
    if (status) return Response.json({ message: STATUS_CODES[status] }, { status: Number(status) });
    const [, id, path] = /^\/people\/(\w+)(\/v1\/.*)/.exec(request.url);
    const headers = Object.entries(request.headers).filter(([name]) =>
      ['content-type', 'x-workspace-id'].includes(name),
    );
    return sessions.get(id).options.fetch(server.url + path, {
      method: request.method,
      headers: Object.fromEntries(headers),
      body: body.length > 0 ? body : undefined,
    });
  }

  const gateway = createServer(async (request, response) => {
    const reply = await answer(request).catch(({ message }) =>
      Response.json({ code: 'internal', message }, { status: 500 }),
    );
    response.writeHead(reply.status, { 'content-type': 'application/json' });
    response.end(await reply.text());
  });
  await once(gateway.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${gateway.address().port}`,
    async stop() {
      gateway.close().closeAllConnections();
      await server.stop();
    },
  };
}
