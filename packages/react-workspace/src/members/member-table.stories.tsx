import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { sandbox, signedInAs, stalled, unreachable } from '../../../../.storybook/sandbox';
import { pressing } from '../../../../.storybook/steps';
import { MemberTable } from './member-table';

export default {
  title: 'Widgets/MemberTable',
  component: MemberTable,
  args: { onLeave: fn() },
} satisfies Meta<typeof MemberTable>;

type Story = StoryObj<typeof MemberTable>;

export const AsOwner: Story = {
  loaders: signedInAs('owner', (owner) => owner.invitations.create('invited@example.com')),
};

export const AsAdmin: Story = { loaders: signedInAs('admin') };

export const AsMember: Story = { loaders: signedInAs('member') };

export const ReadOnlyToken: Story = {
  loaders: sandbox({ token: { root: '/', permissions: ['members:read'] } }),
};

export const Narrow: Story = { ...AsOwner, args: { style: { width: 320 } } };

export const Invite: Story = { ...AsOwner, tags: ['!autodocs'], play: pressing('Invite People') };

export const Kick: Story = {
  loaders: signedInAs('admin'),
  tags: ['!autodocs'],
  play: pressing('Kick'),
};

export const NoPermission: Story = { loaders: sandbox() };

export const Loading: Story = { loaders: stalled };

export const Unreachable: Story = { loaders: unreachable };

export const HandOver: Story = {
  ...AsOwner,
  tags: ['!autodocs'],
  play: pressing('Hand Over Workspace'),
};
