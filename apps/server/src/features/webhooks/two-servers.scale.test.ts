import { createCdnClient, unwrap } from '@stowage/api-client';
import { expect, test } from 'vitest';
import { workspaceOwner } from '../../../../../testing/people';
import { ALLOW_RECEIVERS } from '../../../../../testing/webhook-receiver';
import { fleetForTests } from '../../app/scaling/testing/fleet';
import { deliverAll, subscribe, verify } from './testing/subscriber';

const fleet = fleetForTests();

test('of two servers that both write, one sends each event, once', async () => {
  const servers = [await fleet.add(ALLOW_RECEIVERS), await fleet.add(ALLOW_RECEIVERS)];
  const owner = await workspaceOwner(servers[0]);
  const { receiver, webhook } = await subscribe(owner);
  const token = await owner.mintToken();
  const clients = servers.map(({ url }) =>
    createCdnClient({ baseUrl: url, getToken: async () => token }),
  );

  const paths = Array.from({ length: 200 }, (_, nth) => `/${nth}.txt`);
  await Promise.all(
    clients.map(async ({ files }, turn) => {
      for (const path of paths.filter((_, nth) => nth % 2 === turn)) {
        await unwrap(files.create({ path, kind: 'file' }));
      }
    }),
  );
  await expect.poll(() => receiver.requests.length, { timeout: 20_000 }).toBe(paths.length);
  await Promise.all(servers.map(deliverAll));

  const events = receiver.requests.map((request) => verify(webhook.secret, request));
  expect(events.map(({ data }) => data.path).sort()).toEqual(paths.sort());
});
