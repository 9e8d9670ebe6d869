import { expect, test } from 'vitest';
import { workspaceOwner } from '../../../../../testing/people';
import { serverForTests } from '../../../../../testing/server';

const server = serverForTests();

const moveTo = ({ client }, path) => client.workspaces.saveSettings({ path });

async function attemptsOn(path) {
  const stranger = await workspaceOwner(server);
  const created = await stranger.client.workspaces.create({ name: 'Mine', path });
  return [created.error?.code, (await moveTo(stranger, path.toUpperCase())).error?.code];
}

test('a former path stays with its workspace, which can take it back', async () => {
  const owner = await workspaceOwner(server);
  const first = owner.workspace.path;
  await moveTo(owner, 'second');
  expect(await attemptsOn(first)).toEqual(['path_taken', 'path_taken']);

  expect((await moveTo(owner, first)).data.path).toBe(first);
  expect((await moveTo(owner, first.toUpperCase())).data.path).toBe(first.toUpperCase());
  expect(await attemptsOn('second')).toEqual(['path_taken', 'path_taken']);
});

test("a deleted workspace's paths are not given out again", async () => {
  const owner = await workspaceOwner(server);
  await moveTo(owner, 'last');
  await owner.client.workspaces.delete({ name: owner.workspace.name });
  for (const path of [owner.workspace.path, 'last']) {
    expect(await attemptsOn(path)).toEqual(['path_taken', 'path_taken']);
  }
});

test('past twenty former paths, a workspace can only go back to one', async () => {
  const owner = await workspaceOwner(server);
  for (let n = 1; n <= 20; n++) expect((await moveTo(owner, `hoard-${n}`)).status).toBe(200);
  expect((await moveTo(owner, 'hoard-21')).error).toMatchObject({
    field: 'path',
    message: expect.stringContaining('20 former'),
  });
  expect((await moveTo(owner, 'hoard-3')).status).toBe(200);
});
