import type { Meta, StoryObj } from '@storybook/react-vite';
import { Widget } from '@stowage/react-core';
import { signedInAs, stalled, unreachable } from '../../../../.storybook/sandbox';
import { press, pressing, see, type } from '../../../../.storybook/steps';
import { ApiKeysSection } from './api-keys-section';

export default {
  title: 'Widgets/WorkspaceSettings/API Keys',
  tags: ['!autodocs'],
  render: () => (
    <Widget>
      <ApiKeysSection />
    </Widget>
  ),
} satisfies Meta;

export const Default: StoryObj = {
  loaders: signedInAs('owner', (owner) => owner.apiKeys.create({ name: 'Backend' })),
};

export const Empty: StoryObj = { loaders: signedInAs('owner') };

export const Create: StoryObj = { ...Empty, play: pressing('Create API Key') };

export const JustCreated: StoryObj = {
  ...Empty,
  async play() {
    await press('Create API Key');
    await type('Name', 'Backend{Enter}');
    await see(/shown only this once/);
  },
};

export const Snippet: StoryObj = { ...Default, play: pressing('Snippet') };

export const Revoke: StoryObj = { ...Default, play: pressing('Revoke') };

export const Loading: StoryObj = { loaders: stalled };

export const Unreachable: StoryObj = { loaders: unreachable };
