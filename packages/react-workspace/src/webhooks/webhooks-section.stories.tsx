import type { Meta, StoryObj } from '@storybook/react-vite';
import { unwrap } from '@stowage/api-client';
import { Widget } from '@stowage/react-core';
import { signedInAs, stalled, unreachable } from '../../../../.storybook/sandbox';
import { press, pressing, see, type } from '../../../../.storybook/steps';
import { WebhooksSection } from './webhooks-section';

export default {
  title: 'Widgets/WorkspaceSettings/Webhooks',
  tags: ['!autodocs'],
  render: () => (
    <Widget>
      <WebhooksSection />
    </Widget>
  ),
} satisfies Meta;

/** An endpoint of the stories' own server, which answers with this status. */
const answering = (status: number) => `${location.origin}/people/hook/${status}`;

function withEndpointThatAnswers(status: number) {
  return signedInAs('owner', async ({ webhooks, files }) => {
    const { id } = await unwrap(webhooks.create({ url: answering(status) }));
    await files.create({ path: '/Invoices/notes.txt', kind: 'file' });
    await webhooks.test(id);
  });
}

export const Default: StoryObj = { loaders: withEndpointThatAnswers(200) };

export const Failing: StoryObj = { loaders: withEndpointThatAnswers(503) };

export const Empty: StoryObj = { loaders: signedInAs('owner') };

export const Add: StoryObj = { ...Empty, play: pressing('Add Webhook') };

export const JustAdded: StoryObj = {
  ...Empty,
  async play() {
    await press('Add Webhook');
    await type('Endpoint URL', `${answering(200)}{Enter}`);
    await see(/shown only this once/);
  },
};

export const History: StoryObj = { ...Failing, play: pressing('History') };

export const Loading: StoryObj = { loaders: stalled };

export const Unreachable: StoryObj = { loaders: unreachable };
