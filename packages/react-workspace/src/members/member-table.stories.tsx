import type { Meta, StoryObj } from '@storybook/react-vite';
import { failing, pending, withPermissions } from '../testing/loaders';
import { MemberTable } from './member-table';

export default { title: 'Widgets/MemberTable', component: MemberTable } satisfies Meta<
  typeof MemberTable
>;

type Story = StoryObj<typeof MemberTable>;

export const Default: Story = { loaders: withPermissions('members:read', 'members:manage') };

export const Narrow: Story = { ...Default, args: { style: { width: 320 } } };

export const ReadOnly: Story = { loaders: withPermissions('members:read') };

export const NoPermission: Story = { loaders: withPermissions('files:read') };

export const Loading: Story = { loaders: pending };

export const Failed: Story = { loaders: failing };
