import { unwrap } from '@stowage/api-client';
import { screen } from '@testing-library/react';
import { Webhook } from 'standardwebhooks';
import { expect, inject, onTestFinished, test } from 'vitest';
import { workspaceOwner } from '../../../../testing/people';
import { startReceiver } from '../../../../testing/webhook-receiver';
import { WorkspaceSettings } from '../index';
import { dialog, losingReply, rowWith, show } from '../testing/show';

const server = inject('server');

async function setUp() {
  const receiver = await startReceiver();
  onTestFinished(receiver.stop);
  const owner = await workspaceOwner(server);
  return { owner, receiver, webhooks: owner.client.webhooks };
}

async function choose(user, action) {
  await user.click(await screen.findByLabelText(/^Actions for/));
  await user.click(await screen.findByRole('menuitem', { name: action }));
}

const verifies = (secret, { body, headers }) => Boolean(new Webhook(secret).verify(body, headers));

test('a refused address is explained at its field, and a good one gets a secret that verifies', async () => {
  const { owner, receiver, webhooks } = await setUp();
  const user = show(owner, <WorkspaceSettings />);
  await user.click(await screen.findByText('Add Webhook'));
  const form = await dialog();
  await user.fill(form.getByLabelText('Endpoint URL'), 'http://127.0.0.2/hook');
  await user.press('Create', form);
  expect(await form.findByRole('alert')).toHaveTextContent('WEBHOOK_ALLOW');

  await user.fill(form.getByLabelText('Endpoint URL'), ` ${receiver.url} `);
  await user.fill(form.getByLabelText('Folder'), 'inbox ');
  await user.click(form.getByLabelText('Chosen events'));
  await user.click(form.getByLabelText('file.approved'));
  await user.press('Create', form);
  const secret = (await screen.findByText(/^whsec_/)).textContent;
  await user.press('Done', await dialog());
  await user.press('Test', await rowWith(receiver.url));
  await screen.findByText('The endpoint answered 200.');

  expect(verifies(secret, receiver.requests[0])).toBe(true);
  expect(await unwrap(webhooks.list())).toMatchObject([
    { path: '/inbox', events: ['file.created', 'file.approved'] },
  ]);
});

test('the history shows each reply as text, and resends', async () => {
  const { owner, receiver, webhooks } = await setUp();
  const { id } = await unwrap(webhooks.create({ url: receiver.url }));
  receiver.answerWith(500, '<h1>Out of order</h1>');
  await webhooks.test(id);
  const user = show(owner, <WorkspaceSettings />);
  const row = await rowWith(receiver.url);
  row.getByText('Failing');

  await user.press('History', row);
  const history = await dialog();
  await user.click(await history.findByText('webhook.test'));
  history.getByText('<h1>Out of order</h1>');
  receiver.answerWith(200, 'Mended');
  await user.press('Resend', history);
  await history.findByText('Mended');
  await row.findByText('Active');
});

test('asking again for a new secret, after a lost reply, leaves the old one working', async () => {
  const { owner, receiver, webhooks } = await setUp();
  const old = await unwrap(webhooks.create({ url: receiver.url }));
  const user = show(losingReply(owner, '/secret'), <WorkspaceSettings />);
  await choose(user, 'New Secret');
  await user.press('Create', await dialog());
  await screen.findByText('Failed to make a new secret');
  await user.press('Create', await dialog());
  const secret = (await screen.findByText(/^whsec_/)).textContent;
  await screen.findByText(/^The old secret works until/);

  await webhooks.test(old.id);
  expect([old.secret, secret].every((each) => verifies(each, receiver.requests[0]))).toBe(true);
});

test('a webhook is paused, and deleted', async () => {
  const { owner, receiver, webhooks } = await setUp();
  await webhooks.create({ url: receiver.url });
  const user = show(owner, <WorkspaceSettings />);
  await choose(user, 'Pause');
  await screen.findByText('Paused');
  await choose(user, 'Delete Webhook');
  await user.press('Delete Webhook', await dialog());
  await screen.findByText('No webhooks');
});
