import { describe, expect, test } from 'vitest';
import { createCdnClient } from '../../../../../packages/api-client/src/index';
import { lastCodeFor, PASSWORD, verifiedUser, visitor } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';
import { MINUTE } from '../../base/clock';

const server = serverForTests();
const NEW_PASSWORD = 'another long password';
const signIn = async (email, password) =>
  (await visitor(server).client.auth.logIn({ email, password })).status;

describe('a forgotten password', () => {
  async function startReset() {
    const user = await verifiedUser(server);
    const { auth } = visitor(server).client;
    await auth.requestReset(` ${user.email.toUpperCase()} `);
    return { user, auth, code: await lastCodeFor(server, user.email, 'password reset') };
  }

  test('is reset in three steps, once, and every session ends', async () => {
    const { user, auth, code } = await startReset();
    expect((await auth.confirmReset(code)).status).toBe(200);
    expect((await auth.resetPassword('short')).status).toBe(400);
    expect((await auth.resetPassword(NEW_PASSWORD)).status).toBe(200);

    expect((await auth.resetPassword('yet another password')).status).toBe(401);
    expect((await user.client.auth.me()).status).toBe(401);
    expect([await signIn(user.email, PASSWORD), await signIn(user.email, NEW_PASSWORD)]).toEqual([
      401, 200,
    ]);
  });

  test('is not reset without the code, or from another browser', async () => {
    const { user, auth, code } = await startReset();
    const other = visitor(server).client.auth;
    expect((await auth.confirmReset(code === '000000' ? '000001' : '000000')).status).toBe(401);
    expect((await auth.resetPassword(NEW_PASSWORD)).status).toBe(401);
    expect((await other.confirmReset(code)).status).toBe(401);

    await auth.confirmReset(code);
    await other.requestReset(user.email);
    expect((await other.resetPassword(NEW_PASSWORD)).status).toBe(401);
    server.skip(20 * MINUTE);
    expect((await auth.resetPassword(NEW_PASSWORD)).status).toBe(401);
    expect(await signIn(user.email, PASSWORD)).toBe(200);
  });

  test("for two accounts in two tabs, neither tab sets the other's", async () => {
    const { client, http } = visitor(server);
    const tabs = [client.auth, createCdnClient(client.options).auth];
    const users = [await verifiedUser(server), await verifiedUser(server)];
    for (const at of [0, 1]) await tabs[at].requestReset(users[at].email);
    for (const at of [0, 1]) {
      const code = await lastCodeFor(server, users[at].email, 'password reset');
      expect((await tabs[at].confirmReset(code)).status).toBe(200);
    }

    expect((await http('POST /auth/forgot-3', { newpassword: NEW_PASSWORD })).status).toBe(401);
    expect((await tabs[0].resetPassword(NEW_PASSWORD)).status).toBe(200);
    expect((await tabs[0].resetPassword(NEW_PASSWORD)).status).toBe(401);
    expect(await signIn(users[0].email, NEW_PASSWORD)).toBe(200);
    expect(await signIn(users[1].email, PASSWORD)).toBe(200);

    // With one reset left, a caller need not name it.
    expect((await http('POST /auth/forgot-3', { newpassword: NEW_PASSWORD })).status).toBe(200);
    expect(await signIn(users[1].email, NEW_PASSWORD)).toBe(200);
  });

  test('for an unknown address is 401, until the asking is limited', async () => {
    server.skip(10 * MINUTE);
    const { auth } = visitor(server).client;
    const replies = await Promise.all(
      Array.from({ length: 31 }, (_, n) => auth.requestReset(`${n}@example.com`)),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([...Array(30).fill(401), 429]);
  });
});

test('changing a password takes the present one, and ends the other sessions alone', async () => {
  const { client, email } = await verifiedUser(server);
  const elsewhere = visitor(server).client.auth;
  await elsewhere.logIn({ email, password: PASSWORD });
  const change = (currentPassword) =>
    client.auth.changePassword({ currentPassword, newPassword: NEW_PASSWORD });

  expect((await change('a wrong guess')).error.code).toBe('wrong_password');
  expect((await change(PASSWORD)).status).toBe(200);
  expect([(await client.auth.me()).status, (await elsewhere.me()).status]).toEqual([200, 401]);
  expect(await signIn(email, NEW_PASSWORD)).toBe(200);
});
