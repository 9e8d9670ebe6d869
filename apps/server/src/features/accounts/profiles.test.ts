import { expect, test } from 'vitest';
import { imageIn, photo } from '../../../../../testing/images';
import { verifiedUser, workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';

const server = serverForTests();

test('a new picture replaces the old one, upright and without metadata', async () => {
  const { auth } = (await verifiedUser(server)).client;
  async function save(options) {
    await auth.saveProfile({ name: 'Renamed', picture: new Blob([await photo(options)]) });
    return `${server.cdnUrl}/avatars/${(await auth.me()).data.profileId}`;
  }
  const [first, second] = [await save(), await save({ orientation: 6 })];

  expect((await auth.me()).data.name).toBe('Renamed');
  expect((await fetch(first)).status).toBe(404);
  const image = await imageIn(await fetch(second));
  expect([image.width, image.height, image.exif]).toEqual([384, 512, undefined]);
  expect(await imageIn(await fetch(`${second}?w=100&h=100`))).toMatchObject({
    width: 100,
    height: 100,
  });

  await auth.saveProfile({ name: 'Renamed', picture: null });
  expect((await auth.me()).data.profileId).toBeNull();
  expect((await fetch(second)).status).toBe(404);
});

test('a picture with too many pixels is refused as that', async () => {
  const { auth } = (await verifiedUser(server)).client;
  const picture = new Blob([
    '<svg xmlns="http://www.w3.org/2000/svg" width="12000" height="12000"/>',
  ]);
  expect((await auth.saveProfile({ name: 'Ada', picture })).error.message).toContain(
    '120 megapixels',
  );
});

test.each([
  ['not an image', 400],
  [new Uint8Array(10 * 1024 * 1024 + 1), 413],
])('a refused picture saves nothing (%#)', async (content, status) => {
  const { auth } = (await verifiedUser(server, 'Before')).client;
  expect(await auth.saveProfile({ name: 'After', picture: new Blob([content]) })).toMatchObject({
    status,
    error: { field: 'profile' },
  });
  expect((await auth.me()).data).toMatchObject({ name: 'Before', profileId: null });
});

test('the email address cannot be changed', async () => {
  const { http, email } = await verifiedUser(server);
  const form = new FormData();
  form.set('data', JSON.stringify({ name: 'Renamed', email: 'other@example.com' }));
  expect((await http('PUT /auth/saveprofile', form)).body).toMatchObject({
    name: 'Renamed',
    email,
  });
});

test('only colleagues see a profile', async () => {
  const owner = await workspaceOwner(server, 'The Owner');
  const [member, stranger] = [await owner.addMember(), await verifiedUser(server)];
  expect((await member.client.users.get(owner.id)).data).toMatchObject({
    name: 'The Owner',
    email: owner.email,
  });
  expect((await stranger.client.users.get(owner.id)).status).toBe(404);
});
