import { randomUUID } from 'node:crypto';
import { unwrap } from '@stowage/api-client';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { addSecondFactor } from '../../../../../testing/authenticator';
import { startIssuer } from '../../../../../testing/issuer';
import {
  lastCodeFor,
  PASSWORD,
  unverifiedUser,
  verifiedUser,
  visitor,
} from '../../../../../testing/people';
import { startTestServer } from '../../../../../testing/start-server';
import { MINUTE } from '../../base/clock';

const MANUAL = { redirect: 'manual' };

async function startBoth(settings = {}) {
  const issuer = await startIssuer();
  const server = await startTestServer({ ...issuer.env, TRUST_PROXY: 'true', ...settings });
  issuer.admit(server);

  /** Goes to the issuer and signs in there. Gives the address that it sends the browser back to. */
  async function visitIssuer(browser, account, { query = '', edit = (url) => url } = {}) {
    const atIssuer = visitor(issuer);
    const follow = async (url, init?) =>
      new URL((await atIssuer.send(url, { ...MANUAL, ...init })).headers.get('location'), url).href;
    const started = await browser.send(`${server.url}/v1/auth/oidc/start${query}`, MANUAL);
    const form = await follow(edit(started.headers.get('location')));
    return follow(await follow(form, { method: 'POST', body: new URLSearchParams({ account }) }));
  }

  /** `outcome` is the console's page that it ends at, or what the sign-in page is told. */
  async function comeBack(browser, url) {
    const end = new URL((await browser.send(url, MANUAL)).headers.get('location'));
    expect(end.origin).toBe(server.url);
    const outcome = end.searchParams.get('sso') ?? end.pathname + end.search;
    return { ...browser, outcome, user: (await browser.client.auth.me()).data };
  }

  return {
    issuer,
    server,
    visitIssuer,
    comeBack,
    enrol(claims = {}) {
      const subject = randomUUID();
      issuer.accounts.set(subject, {
        email: `${subject}@example.com`,
        email_verified: true,
        ...claims,
      });
      return subject;
    },
    async signOn(subject, options?) {
      const browser = visitor(server);
      return comeBack(browser, await visitIssuer(browser, subject, options));
    },
    stop: () => server.stop().finally(issuer.stop),
  };
}

let sso: Awaited<ReturnType<typeof startBoth>>;
beforeAll(async () => {
  sso = await startBoth();
});
afterAll(() => sso.stop());

test('the first sign-in makes an account, which then follows the subject and not the address', async () => {
  const subject = sso.enrol({ email: 'Ada@Example.com', name: 'Ada Lovelace' });
  const first = await sso.signOn(subject);
  expect(first).toMatchObject({
    outcome: '/app',
    user: { email: 'ada@example.com', name: 'Ada Lovelace', verified: true },
  });
  const { logIn } = visitor(sso.server).client.auth;
  expect((await logIn({ email: 'ada@example.com', password: PASSWORD })).status).toBe(401);

  sso.issuer.accounts.set(subject, { email: 'countess@example.com', email_verified: true });
  expect((await sso.signOn(subject)).user.id).toBe(first.user.id);
  const successor = await sso.signOn(sso.enrol({ email: 'ada@example.com' }));
  expect(successor).toMatchObject({ outcome: 'linked_to_another', user: undefined });
});

test('an address links to an account only when both sides have verified it', async () => {
  const { server, enrol, signOn } = sso;
  const [verified, unverified] = [await verifiedUser(server), await unverifiedUser(server)];
  for (const [claims, outcome] of [
    [{ email: verified.email, email_verified: false }, 'unverified_at_issuer'],
    [{ email: verified.email, email_verified: undefined }, 'unverified_at_issuer'],
    [{ email: unverified.email }, 'unverified_here'],
    [{ email: undefined }, 'no_email'],
  ]) {
    expect(await signOn(enrol(claims))).toMatchObject({ outcome, user: undefined });
  }
  expect((await signOn(enrol({ email: verified.email }))).user.id).toBe(verified.id);
});

test('a refusal is logged with what an operator needs to link the account', async () => {
  const printed = vi.spyOn(console, 'log').mockReturnValue();
  onTestFinished(() => printed.mockRestore());
  const { server, issuer, enrol, signOn, stop } = await startBoth({ LOG_LEVEL: 'info' });
  onTestFinished(stop);
  const { email } = await unverifiedUser(server);
  const subject = enrol({ email });
  await signOn(subject);
  const lines = printed.mock.calls.flat().filter((line) => line.includes('Single sign-on refused'));
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    {
      msg: 'Single sign-on refused: unverified_here',
      issuer: issuer.env.OIDC_ISSUER,
      subject,
      email,
    },
  ]);
});

test("whoever signed on with an address that is not theirs loses the account to that address's owner", async () => {
  const email = 'claimed@example.com';
  const subject = sso.enrol({ email, email_verified: false });
  const claimant = await sso.signOn(subject);
  expect(claimant.user.verified).toBe(false);

  const { auth } = visitor(sso.server).client;
  await auth.requestReset(email);
  await auth.confirmReset(await lastCodeFor(sso.server, email));
  await unwrap(auth.resetPassword(PASSWORD));
  expect((await claimant.client.auth.me()).status).toBe(401);
  expect((await sso.signOn(subject)).outcome).toBe('unverified_at_issuer');
});

test('a second factor is still asked for', async () => {
  const person = await verifiedUser(sso.server);
  const { nextCode } = await addSecondFactor(sso.server, person);
  const { outcome, user, client } = await sso.signOn(sso.enrol({ email: person.email }));
  expect([outcome, user]).toEqual(['code', undefined]);
  await unwrap(client.auth.finishLogIn(nextCode()));
  expect((await unwrap(client.auth.me())).id).toBe(person.id);
});

test('an answer counts once, in time, in the browser that asked, and for the request that it made', async () => {
  const { server, visitIssuer, comeBack, signOn } = sso;
  const subject = sso.enrol();
  const refused = (outcome) => ({ outcome, user: undefined });
  const [browser, another] = [visitor(server), visitor(server)];
  const answer = await visitIssuer(browser, subject);
  expect(await comeBack(visitor(server), answer)).toMatchObject(refused('expired'));
  const late = await visitIssuer(another, subject);
  expect(await comeBack(another, answer)).toMatchObject(refused('expired'));

  const copy = visitor(server);
  for (const cookie of browser.cookies) copy.cookies.set(...cookie);
  expect((await comeBack(browser, answer)).outcome).toBe('/app');
  expect(await comeBack(copy, answer)).toMatchObject(refused('failed'));
  server.skip(15 * MINUTE);
  expect(await comeBack(another, late)).toMatchObject(refused('expired'));

  for (const name of ['nonce', 'code_challenge']) {
    const edit = (url) => url.replace(new RegExp(`(?<=${name}=)[^&]+`), 'A'.repeat(43));
    expect(await signOn(subject, { edit }), name).toMatchObject(refused('failed'));
  }
  expect(await signOn('a stranger')).toMatchObject(refused('denied'));
});

test.each([
  ['/app/storage?path=%2Fdocs', '/app/storage?path=%2Fdocs'],
  ['https://elsewhere.example/app/', '/app'],
  ['@elsewhere.example', '/app'],
])('asked to return to %s, it ends at %s', async (returnTo, outcome) => {
  const query = `?${new URLSearchParams({ returnTo })}`;
  expect((await sso.signOn(sso.enrol(), { query })).outcome).toBe(outcome);
});

test('without a password, a recent sign-in is the proof', async () => {
  const subject = sso.enrol();
  const { client, user } = await sso.signOn(subject);
  sso.server.skip(10 * MINUTE);
  expect((await client.auth.deleteAccount(user)).error.code).toBe('session_too_old');
  await unwrap((await sso.signOn(subject)).client.auth.deleteAccount(user));
  expect((await sso.signOn(subject)).user.id).not.toBe(user.id);
});

test('REGISTRATION decides who may join, and passwords can be turned off', async () => {
  const { server, enrol, signOn, stop } = await startBoth({
    REGISTRATION: 'invite',
    PASSWORD_SIGN_IN: 'false',
  });
  onTestFinished(stop);
  const { client, user } = await signOn(enrol());
  const guest = enrol({ email: 'guest@example.com' });
  expect((await signOn(guest)).outcome).toBe('registration_closed');
  const { id } = await unwrap(client.workspaces.create({ name: 'Acme', path: 'acme' }));
  await client.workspaces.choose(id);
  await unwrap(client.invitations.create('guest@example.com'));
  expect((await signOn(guest)).user.email).toBe('guest@example.com');

  const { auth } = client;
  const credentials = { email: user.email, password: PASSWORD };
  for (const call of [
    auth.register({ name: 'New', ...credentials }),
    auth.logIn(credentials),
    auth.requestReset(user.email),
    auth.confirmReset('000000'),
    auth.resetPassword(PASSWORD),
    auth.changePassword({ currentPassword: PASSWORD, newPassword: PASSWORD }),
  ]) {
    expect((await call).error.code).toBe('password_sign_in_off');
  }
  expect(await unwrap(client.config())).toMatchObject({
    passwordSignIn: false,
    sso: { label: 'Acme ID', url: `${server.url}/v1/auth/oidc/start` },
  });
});

test('a wrong client secret and an issuer that is down each send the browser back', async () => {
  const { issuer, server, enrol, signOn, comeBack, stop } = await startBoth({
    OIDC_CLIENT_SECRET: 'wrong',
  });
  onTestFinished(stop);
  expect((await signOn(enrol())).outcome).toBe('failed');
  issuer.stop();
  await server.restart();
  const start = `${server.url}/v1/auth/oidc/start`;
  expect((await comeBack(visitor(server), start)).outcome).toBe('failed');
});
