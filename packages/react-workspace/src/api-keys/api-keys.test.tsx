import { createCdnClient, unwrap } from '@stowage/api-client';
import { screen } from '@testing-library/react';
import { expect, inject, test } from 'vitest';
import { workspaceOwner } from '../../../../testing/people';
import { WorkspaceSettings } from '../index';
import { dialog, losingReply, show } from '../testing/show';

const server = inject('server');

test('trying again after a lost reply makes one key, and shows its secret', async () => {
  const owner = await workspaceOwner(server, 'The Owner');
  const user = show(losingReply(owner, '/apikeys'), <WorkspaceSettings />);
  await user.click(await screen.findByText('Create API Key'));
  await user.type((await dialog()).getByLabelText('Name'), 'Backend{Enter}');
  await screen.findByText('Failed to create API key');
  await user.press('Create', await dialog());

  const apiKey = (await screen.findByText(/^stw_/)).textContent;
  expect((await createCdnClient({ baseUrl: server.url, apiKey }).actor()).status).toBe(200);
  expect(await unwrap(owner.client.apiKeys.list())).toHaveLength(1);
  await screen.findByText('by The Owner');
});

test('a key is given a lifetime, which its row shows', async () => {
  const owner = await workspaceOwner(server);
  const user = show(owner, <WorkspaceSettings />);
  await user.click(await screen.findByText('Create API Key'));
  await user.selectOptions((await dialog()).getByLabelText('Expires'), 'In 30 days');
  await user.type((await dialog()).getByLabelText('Name'), 'Contractor{Enter}');
  await screen.findByText(/^Expires .*\d{4}/);
  const [{ createdAt, expiresAt }] = await unwrap(owner.client.apiKeys.list());
  expect(Math.round((expiresAt - createdAt) / 86_400_000)).toBe(30);
});
