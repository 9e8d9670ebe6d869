import { expect, test } from 'vitest';
import { LANGUAGES as WIDGET_LANGUAGES } from '../../../../packages/react-core/src/messages/language-tags';
import { lastMailTo } from '../../../../testing/outbox';
import { PASSWORD, visitor, workspaceOwner } from '../../../../testing/people';
import { serverForTests } from '../../../../testing/server';
import { LANGUAGES, PACKS, wordingFor } from './wording';

const server = serverForTests();

const placeholdersOf = (text) => new Set(Array.from(text.matchAll(/{(\w+)[,}]/g), (it) => it[1]));

test('mail has the languages of the widgets', () => {
  expect(LANGUAGES).toEqual(Object.keys(WIDGET_LANGUAGES));
});

test.each(LANGUAGES)('%s has every message, with its placeholders', (language) => {
  const { say } = wordingFor({ language });
  expect(Object.keys(PACKS[language])).toEqual(Object.keys(PACKS.en));
  for (const [key, english] of Object.entries(PACKS.en)) {
    const names = placeholdersOf(english);
    expect(placeholdersOf(PACKS[language][key]), key).toEqual(names);
    expect(say(key, Object.fromEntries([...names].map((name) => [name, 3])))).not.toMatch(/[{}#]/);
  }
});

test("mail is in the profile's language, or else in the browser's", async () => {
  const { client, http } = visitor(server);
  const email = 'austria@example.com';
  const account = { name: 'Test User', email, password: PASSWORD };
  await http('POST /auth/register', account, { 'accept-language': 'nl,de-AT;q=0.9,en;q=0.5' });
  await client.auth.sendCode();
  expect(await lastMailTo(server, email, /lang="de"/)).toContain('E-Mail-Adresse zu bestätigen');

  await client.auth.saveProfile({ name: 'Test User', language: 'es' });
  expect((await client.auth.me()).data.language).toBe('es');
  await visitor(server).client.auth.requestReset(email);
  expect(await lastMailTo(server, email, /lang="es"/)).toContain('una nueva contraseña');

  const refused = await client.auth.saveProfile({ name: 'Test User', language: 'tlh' });
  expect(refused.error.field).toBe('language');
  await client.auth.saveProfile({ name: 'Test User', language: null });
  expect((await client.auth.me()).data.language).toBeUndefined();
});

test("an invitation is in its reader's language, or else in the inviter's", async () => {
  const [owner, guest] = [await workspaceOwner(server), await workspaceOwner(server)];
  await owner.client.auth.saveProfile({ name: 'The Owner', language: 'fr' });
  await guest.client.auth.saveProfile({ name: 'The Guest', language: 'ar' });

  await owner.client.invitations.create('stranger@example.com');
  expect(await lastMailTo(server, 'stranger@example.com')).toContain('The Owner vous invite');
  await owner.client.invitations.create(guest.email);
  const [{ message }] = (await guest.client.notifications.list()).data;
  expect(message).toContain('دعوة من \u2068The Owner\u2069');
});
