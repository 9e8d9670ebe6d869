import { describe, expect, test } from 'vitest';
import { lastCodeFor, PASSWORD, unverifiedUser, visitor } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';
import { DAY, MINUTE } from '../../base/clock';
import { readSettings } from '../../base/config';

const server = serverForTests();

describe('registering', () => {
  test('normalises the address, signs in, and stores an Argon2id hash', async () => {
    const { http } = visitor(server);
    const account = { name: 'Ada', email: ' Ada@Example.com ', password: PASSWORD };
    const reply = await http('POST /auth/register', account);

    expect(reply.status).toBe(201);
    expect(reply.headers.getSetCookie().join('\n')).toMatch(
      /stowage_session=.*HttpOnly.*SameSite=Lax/,
    );
    expect((await http('GET /auth/me')).body).toEqual({
      id: reply.body.id,
      name: 'Ada',
      email: 'ada@example.com',
      profile_id: null,
      verified: false,
      workspace: null,
      maxworkspaces: 5,
    });
    const row = await server.deps.db
      .selectFrom('users')
      .selectAll()
      .where('id', '=', reply.body.id)
      .executeTakeFirst();
    expect(row.passwordHash).toMatch(/^\$argon2id\$/);
    expect(
      (await http('POST /auth/register', { ...account, email: 'ADA@example.com' })).status,
    ).toBe(409);
  });

  test.each([
    [{ password: '1234567' }, 'password: Must have at least 8 characters'],
    [{ email: 'nobody' }, 'email: Must be an email address'],
    [{ name: '  ' }, 'name: Must not be empty'],
  ])('refuses %o and names the field', async (change, message) => {
    const account = { name: 'Ada', email: 'refused@example.com', password: PASSWORD, ...change };
    expect(await visitor(server).http('POST /auth/register', account)).toMatchObject({
      status: 400,
      body: { code: 'invalid_input', message },
    });
  });

  test('takes an international domain as one account under both spellings', async () => {
    const { auth } = visitor(server).client;
    const account = (email) => ({ name: 'Ann', email, password: PASSWORD });
    expect((await auth.register(account('Ann@BÜCHER.example'))).status).toBe(201);
    expect((await auth.register(account('ann@xn--bcher-kva.example'))).status).toBe(409);
    expect((await auth.logIn(account('ann@xn--bcher-kva.example'))).status).toBe(200);
    expect((await auth.me()).data.email).toBe('ann@bücher.example');
  });

  test.each([
    [{}, 'open'],
    [{ PUBLIC_URL: 'http://127.0.0.1:8080' }, 'open'],
    [{ PUBLIC_URL: 'https://files.example.com' }, 'invite'],
    [{ PUBLIC_URL: 'https://files.example.com', REGISTRATION: 'open' }, 'open'],
  ])('under %o is %s', (environment, registration) => {
    expect(readSettings(environment).registration).toBe(registration);
  });

  describe('by invitation only', () => {
    const closed = serverForTests({ PUBLIC_URL: 'https://files.example.com' });

    test('takes the first account and no other, even when they race', async () => {
      const results = await Promise.allSettled([unverifiedUser(closed), unverifiedUser(closed)]);
      expect(results.map(({ reason }) => reason?.code).sort()).toEqual([
        'registration_closed',
        undefined,
      ]);
    });
  });
});

describe('signing in', () => {
  test('answers a wrong password and an unknown address alike', async () => {
    const { email } = await unverifiedUser(server);
    const { auth } = visitor(server).client;
    const wrong = await auth.logIn({ email, password: 'not the password' });
    expect(wrong.status).toBe(401);
    expect(await auth.logIn({ email: 'unknown@example.com', password: PASSWORD })).toEqual(wrong);
    expect((await auth.logIn({ email: email.toUpperCase(), password: PASSWORD })).status).toBe(200);
  });

  test('holds back an account after ten wrong passwords, for a while', async () => {
    const { email } = await unverifiedUser(server);
    const { http } = visitor(server);
    const guesses = await Promise.all(
      Array.from({ length: 12 }, () => http('POST /auth/login', { email, password: 'guess' })),
    );
    expect(guesses.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), 429, 429]);
    const held = await http('POST /auth/login', { email, password: PASSWORD });
    expect(held.status).toBe(429);
    expect(Number(held.headers.get('retry-after'))).toBeGreaterThan(0);

    server.skip(5 * MINUTE);
    expect((await http('POST /auth/login', { email, password: PASSWORD })).status).toBe(200);
  });

  test('signing out ends the session on the server', async () => {
    const { client, cookies } = await unverifiedUser(server);
    const secret = cookies.get('stowage_session');
    await client.auth.logOut();
    cookies.set('stowage_session', secret);
    expect((await client.auth.me()).status).toBe(401);
  });

  test('a session lasts while it is used, and ends after 30 idle days', async () => {
    const { auth } = (await unverifiedUser(server)).client;
    for (const [days, status] of [
      [20, 200],
      [20, 200],
      [31, 401],
    ]) {
      server.skip(days * DAY);
      expect((await auth.me()).status).toBe(status);
    }
  });
});

describe('a verification code', () => {
  async function withCode() {
    const { client, email } = await unverifiedUser(server);
    await client.auth.sendCode();
    const code = await lastCodeFor(server, email);
    return { ...client.auth, client, code, wrong: code === '000000' ? '000001' : '000000' };
  }

  test('opens the app, typed with a space, and works once', async () => {
    const { client, verify, code } = await withCode();
    expect((await client.workspaces.list()).error.code).toBe('unverified');
    expect((await verify(`${code.slice(0, 3)} ${code.slice(3)}`)).status).toBe(200);
    expect((await client.workspaces.list()).data).toEqual([]);
    expect((await verify(code)).status).toBe(400);
  });

  test.each(['۰۱۲۳۴۵۶۷۸۹', '०१२३४५६७८९', '０１２３４５６７８９'])(
    'may be typed in %s',
    async (digits) => {
      const { verify, code } = await withCode();
      expect((await verify(code.replace(/\d/g, (digit) => digits[digit]))).status).toBe(200);
    },
  );

  test.each([
    [4, 200],
    [5, 400],
  ])('after %i wrong tries, the right one gets %i', async (tries, status) => {
    const { verify, code, wrong } = await withCode();
    await Promise.all(Array.from({ length: tries }, () => verify(wrong)));
    expect((await verify(code)).status).toBe(status);
  });

  test.each([
    [9, 200],
    [10, 400],
  ])('after %i minutes it gets %i', async (minutes, status) => {
    const { verify, code } = await withCode();
    server.skip(minutes * MINUTE);
    expect((await verify(code)).status).toBe(status);
  });

  test('is sent at most five times in ten minutes', async () => {
    const { sendCode } = await withCode();
    const replies = await Promise.all(Array.from({ length: 5 }, () => sendCode()));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 429]);
  });
});
