import { unwrap } from '@stowage/api-client';
import { expect, test } from 'vitest';
import { addSecondFactor, codeAt } from '../../../../../testing/authenticator';
import { lastCodeFor, PASSWORD, verifiedUser, visitor } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';
import { MINUTE } from '../../base/clock';

const server = serverForTests({ TRUST_PROXY: 'true' });

/** A browser that has given the right password. */
async function afterPassword({ email }, password = PASSWORD) {
  const { client } = visitor(server);
  const { error } = await client.auth.logIn({ email, password });
  const answer = async (code) => (await client.auth.finishLogIn(code)).error?.code ?? 'in';
  return { ...client.auth, asked: error?.code, answer };
}

async function protectedUser() {
  const person = await verifiedUser(server);
  return { ...person, ...(await addSecondFactor(server, person)) };
}

async function resetPassword({ email }, password) {
  const { auth } = visitor(server).client;
  await auth.requestReset(email);
  await auth.confirmReset(await lastCodeFor(server, email));
  await unwrap(auth.resetPassword(password));
  return auth;
}

test('turning it on takes the password and a first code, and ends every earlier session', async () => {
  const person = await verifiedUser(server);
  const { security } = person.client;
  expect((await security.prepareSecondFactor({})).error.code).toBe('wrong_password');
  const { secret, uri } = await unwrap(security.prepareSecondFactor({ password: PASSWORD }));
  expect(uri).toMatch(new RegExp(`^otpauth://totp/Stowage:.*localhost.*secret=${secret}`));
  const elsewhere = await afterPassword(person);
  expect(elsewhere.asked).toBeUndefined();
  const copy = visitor(server);
  for (const cookie of person.cookies) copy.cookies.set(...cookie);

  const now = server.deps.clock.now();
  expect((await security.enableSecondFactor(codeAt(secret, now - 5 * MINUTE))).status).toBe(400);
  expect(await unwrap(security.enableSecondFactor(codeAt(secret, now)))).toHaveLength(10);
  expect((await elsewhere.me()).status).toBe(401);
  expect((await copy.client.auth.me()).status).toBe(401);
  expect((await security.prepareSecondFactor({ password: PASSWORD })).status).toBe(409);
});

test('a password alone starts no session, and a code works once, even when sent twice at once', async () => {
  const person = await protectedUser();
  const browsers = [await afterPassword(person), await afterPassword(person)];
  expect(browsers[0].asked).toBe('second_factor_required');
  expect((await browsers[0].me()).status).toBe(401);
  const code = person.nextCode();
  expect((await visitor(server).client.auth.finishLogIn(code)).error.code).toBe('sign_in_expired');

  const answers = await Promise.all(
    browsers.map(({ answer }) => answer(code.replace(/.../, '$& '))),
  );
  expect(answers.toSorted()).toEqual(['in', 'invalid_code']);
  expect((await browsers[answers.indexOf('in')].me()).data.id).toBe(person.id);
  server.skip(10 * MINUTE);
  expect(await browsers[answers.indexOf('invalid_code')].answer(person.nextCode())).toBe(
    'sign_in_expired',
  );
});

test('a recovery code works once, as people copy it, and until it is replaced', async () => {
  const person = await protectedUser();
  const { security } = person.client;
  const [first, second, third] = person.recoveryCodes;
  const answer = async (code) => (await afterPassword(person)).answer(code);
  expect(await answer(` ${first.toUpperCase().replaceAll('-', ' ').replaceAll('0', 'O')}\n`)).toBe(
    'in',
  );
  expect(await answer(first)).toBe('invalid_code');
  expect((await unwrap(security.get())).recoveryCodesLeft).toBe(9);

  const [renewed] = await unwrap(security.renewRecoveryCodes({ password: PASSWORD, code: second }));
  expect([await answer(third), await answer(renewed)]).toEqual(['invalid_code', 'in']);
});

test('tries are limited for the account, whatever the browser, and for the day', async () => {
  const person = await protectedUser();
  for (let round = 0; round < 6; round++) {
    const { answer } = await afterPassword(person);
    for (let count = 0; count < 5; count++) expect(await answer('wrong')).toBe('invalid_code');
    expect(await (await afterPassword(person)).answer(person.nextCode())).toBe('rate_limited');
    server.skip(5 * MINUTE);
  }
  await resetPassword(person, PASSWORD);
  expect(await (await afterPassword(person)).answer(person.nextCode())).toBe('rate_limited');
});

test('resetting the password does not get round it, and ends a sign-in that was halfway', async () => {
  const person = await protectedUser();
  const halfway = await afterPassword(person);
  const resetter = await resetPassword(person, 'another password');
  expect((await resetter.me()).status).toBe(401);
  expect(await halfway.answer(person.nextCode())).toBe('sign_in_expired');
  expect((await afterPassword(person, 'another password')).asked).toBe('second_factor_required');
});

test('turning it off takes the password and a code', async () => {
  const person = await protectedUser();
  const { disableSecondFactor } = person.client.security;
  const code = person.nextCode();
  expect((await disableSecondFactor({ code })).error.field).toBe('password');
  expect((await disableSecondFactor({ password: PASSWORD })).error.field).toBe('code');
  await unwrap(disableSecondFactor({ password: PASSWORD, code }));
  expect((await afterPassword(person)).asked).toBeUndefined();
});

test('a person sees their sessions, and ends any of them but nobody else’s', async () => {
  const [person, stranger] = [await verifiedUser(server), await verifiedUser(server)];
  const laptop = visitor(server);
  const headers = {
    'user-agent': 'Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0',
    'x-forwarded-for': '2001:db8::7',
  };
  await laptop.http('POST /auth/login', { email: person.email, password: PASSWORD }, headers);
  const sessions = await unwrap(person.client.security.sessions());
  expect(sessions).toMatchObject([
    { isCurrent: true },
    { isCurrent: false, browser: 'Firefox', system: 'Linux', address: '2001:db8::7' },
  ]);

  expect((await stranger.client.security.endSession(sessions[1].id)).status).toBe(404);
  await unwrap(laptop.client.auth.me());
  await unwrap(person.client.security.endSession(sessions[1].id));
  expect((await laptop.client.auth.me()).status).toBe(401);
});
