import type { Meta, StoryObj } from '@storybook/react-vite';
import { type CdnClient, createCdnClient, unwrap } from '@stowage/api-client';
import { Widget } from '@stowage/react-core';
import { signedInAs, stalled, unreachable } from '../../../../.storybook/sandbox';
import { pressing } from '../../../../.storybook/steps';
import { CustomersSection } from './customers-section';

export default {
  title: 'Widgets/WorkspaceSettings/Customers',
  tags: ['!autodocs'],
  render: () => (
    <Widget>
      <CustomersSection />
    </Widget>
  ),
} satisfies Meta;

async function addCustomer(owner: CdnClient, baseUrl: string) {
  const { secret: apiKey } = await unwrap(owner.apiKeys.create({ name: 'Backend' }));
  const { tokens } = createCdnClient({ baseUrl, apiKey });
  const request = { subject: 'client-7', root: '/clients/7' };
  const { rootId } = await unwrap(tokens.create({ ...request, permissions: ['files:read'] }));
  await owner.files.annotate({ id: rootId, label: 'Sample Company' });
  await owner.files.saveAsNew({ path: '/clients/7/Notes.txt', content: 'x'.repeat(48_000) });
}

export const Default: StoryObj = { loaders: signedInAs('owner', addCustomer) };

export const Empty: StoryObj = { loaders: signedInAs('owner') };

export const Revoke: StoryObj = { ...Default, play: pressing('Revoke') };

export const Erase: StoryObj = { ...Default, play: pressing('Erase') };

export const Loading: StoryObj = { loaders: stalled };

export const Unreachable: StoryObj = { loaders: unreachable };
