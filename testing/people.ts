import { randomInt, randomUUID } from 'node:crypto';
import { hashPassword } from '../apps/server/src/features/accounts/passwords';
import { startSession } from '../apps/server/src/features/accounts/sessions';
import { SESSION_COOKIE } from '../apps/server/src/http/cookies';
import { createCdnClient, unwrap } from '../packages/api-client/src/index';
import { PERMISSIONS } from '../packages/api-client/src/rules';
import { invitationLinkFor, lastCodeFor } from './outbox';

export { invitationLinkFor, lastCodeFor };

export const PASSWORD = 'correct horse battery';

/** A browser without a page: it keeps cookies, and echoes the anti-forgery one. */
export function visitor(server) {
  const cookies = new Map();
  // For a server that trusts its proxy, so that one shared by many tests meets no rate limit.
  const address = `2001:db8::${randomInt(0xffff).toString(16)}`;

  async function send(url, init = {}) {
    const headers = {
      cookie: [...cookies].map(([name, value]) => `${name}=${value}`).join('; '),
      'x-xsrf-token': cookies.get('XSRF-TOKEN') ?? '',
      'x-forwarded-for': address,
      ...init.headers,
    };
    const response = await fetch(url, { ...init, headers });
    for (const cookie of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(cookie);
      cookies.set(name, value);
    }
    return response;
  }

  return {
    cookies,
    send,
    client: createCdnClient({ baseUrl: server.url, fetch: send }),
    http: httpCaller(server, send),
  };
}

/** Calls a route by its wire format: `http('POST /auth/login', body, headers)`. */
export function httpCaller(server, send = fetch) {
  return async (route, body?, headers = {}) => {
    const [method, path] = route.split(' ');
    const isJson = body !== undefined && !(body instanceof FormData) && typeof body !== 'string';
    const response = await send(`${server.url}/v1${path}`, {
      method,
      body: isJson ? JSON.stringify(body) : body,
      headers: { ...(isJson && { 'content-type': 'application/json' }), ...headers },
    });
    const text = await response.text();
    const isFile = response.headers.has('content-disposition');
    const parsed = isFile ? text : text && JSON.parse(text);
    return { status: response.status, headers: response.headers, body: parsed };
  };
}

export async function unverifiedUser(server, name = 'Test User') {
  const person = { ...visitor(server), email: `${randomUUID()}@example.com` };
  await unwrap(person.client.auth.register({ name, email: person.email, password: PASSWORD }));
  return { ...person, id: (await unwrap(person.client.auth.me())).id };
}

/**
 * A signed-in user with a verified address. A server in another process takes a real sign-up. One in
 * this process is given the rows, which spares a password's hash and a mail.
 */
export function verifiedUser(server, name = 'Test User') {
  return server.deps ? seedUser(server, name) : signUp(server, name);
}

let passwordHash: Promise<string>;

async function seedUser(server, name) {
  const { db, clock } = server.deps;
  const person = { ...visitor(server), id: randomUUID(), email: `${randomUUID()}@example.com` };
  const { id, email } = person;
  passwordHash ??= hashPassword(PASSWORD);
  const user = { id, email, name, passwordHash: await passwordHash, createdAt: clock.now() };
  await db
    .insertInto('users')
    .values({ ...user, verified: 1 })
    .execute();
  person.cookies.set(SESSION_COOKIE, (await startSession(server.deps, user)).secret);
  // The first reply brings the anti-forgery cookie.
  await unwrap(person.client.auth.me());
  return person;
}

async function signUp(server, name) {
  const person = await unverifiedUser(server, name);
  await unwrap(person.client.auth.sendCode());
  await unwrap(person.client.auth.verify(await lastCodeFor(server, person.email)));
  return person;
}

/** A verified user in a new workspace, with short ways to fill it and look at it. */
export async function workspaceOwner(server, name?) {
  const person = await verifiedUser(server, name);
  const { client } = person;
  const path = `team-${randomUUID().slice(0, 8)}`;
  const workspace = await unwrap(client.workspaces.create({ name: 'Test Workspace', path }));
  await unwrap(client.workspaces.choose(workspace.id));
  let key: { secret: string };
  let backend: ReturnType<typeof createCdnClient>;

  async function mintToken(request = {}) {
    key ??= await unwrap(client.apiKeys.create({ name: 'Backend', permissions: PERMISSIONS }));
    backend ??= createCdnClient({ baseUrl: server.url, apiKey: key.secret });
    const permissions = ['files:read', 'files:write', 'files:delete', 'files:purge'];
    const asked = { subject: 'customer-1', root: '/', permissions, ...request };
    return (await unwrap(backend.tokens.create(asked))).token;
  }

  return {
    ...person,
    ...withFiles(client),
    workspace,
    mintToken,
    /** A new person who has accepted an invitation, and been promoted if the role is `admin`. */
    async addMember(role = 'member', memberName?) {
      const member = await verifiedUser(server, memberName);
      await unwrap(client.invitations.create(member.email));
      const [{ invitationToken }] = await unwrap(member.client.notifications.list());
      await unwrap(member.client.invitations.accept(invitationToken));
      if (role === 'admin') await unwrap(client.members.promote(member.id));
      return { ...member, ...withFiles(member.client) };
    },
    /** Someone with an embed token for this workspace. */
    async customer(request) {
      const token = await mintToken(request);
      return {
        token,
        ...withFiles(createCdnClient({ baseUrl: server.url, getToken: async () => token })),
      };
    },
  };
}

export function withFiles(client) {
  const { files } = client;
  return {
    client,
    files,
    upload(path, content = 'content') {
      const at = path.lastIndexOf('/');
      const file = new Blob([content]);
      return unwrap(files.upload({ file, folder: path.slice(0, at), name: path.slice(at + 1) }));
    },
    /** Every version and empty folder, as `/a.txt@1` and `/empty/`. */
    async contents(query?) {
      const entries = await unwrap(files.listAll(query));
      return entries.map(({ path, version }) => (version ? `${path}@${version}` : `${path}/`));
    },
    async names(query?) {
      return (await unwrap(files.list(query))).entries.map(({ name }) => name);
    },
  };
}
