import type { Meta, StoryObj } from '@storybook/react-vite';
import { type CdnClient, unwrap } from '@stowage/api-client';
import { fn } from 'storybook/test';
import { sandbox, signedInAs, stalled, unreachable } from '../../../../.storybook/sandbox';
import { ActivityLog } from './activity-log';

export default {
  title: 'Widgets/ActivityLog',
  component: ActivityLog,
  args: { onFiltersChange: fn() },
} satisfies Meta<typeof ActivityLog>;

type Story = StoryObj<typeof ActivityLog>;

async function work({ files }: CdnClient) {
  const save = (path: string) => unwrap(files.saveAsNew({ path, content: 'Terms' }));
  const { uuid } = await save('/Contracts/draft.txt');
  await files.move({ uuid, newPath: '/Contracts/lease.txt' });
  await files.read(uuid);
  await files.trash(await save('/notes.txt'));
}

export const Default: Story = { loaders: signedInAs('admin', work) };

export const Narrow: Story = { ...Default, args: { style: { width: 320 } } };

export const Workspace: Story = {
  args: { defaultFilters: { view: 'workspace' } },
  loaders: signedInAs('admin', async ({ workspaces, apiKeys }) => {
    await workspaces.saveSettings({ secure: true, cacheSeconds: 600 });
    await apiKeys.create({ name: 'Backend', permissions: ['files:read', 'files:write'] });
  }),
};

export const Empty: Story = { loaders: sandbox() };

export const NoPermission: Story = {
  loaders: sandbox({ token: { permissions: ['files:write'] } }),
};

export const Loading: Story = { loaders: stalled };

export const Unreachable: Story = { loaders: unreachable };
