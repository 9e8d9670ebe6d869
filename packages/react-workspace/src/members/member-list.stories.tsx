import type { Meta, StoryObj } from '@storybook/react-vite';
import { Widget } from '@stowage/react-core';
import { Section } from '../layout/section';
import { signedInAs } from '../testing/actors';
import { withPermissions } from '../testing/loaders';
import { MemberList } from './member-list';

const members = (['owner', 'admin', 'member'] as const).map((role) => ({
  id: role,
  name: `Example ${role}`,
  email: `${role}@example.com`,
  profileId: null,
  role,
}));

// A token has no role, so these show each role's actions on example rows.
export default {
  title: 'Widgets/MemberTable/Roles',
  component: MemberList,
  loaders: withPermissions('members:read'),
  args: { members, actor: signedInAs('owner') },
  render: (args) => (
    <Widget>
      <Section title="Members">
        <MemberList {...args} />
      </Section>
    </Widget>
  ),
} satisfies Meta<typeof MemberList>;

type Story = StoryObj<typeof MemberList>;

export const AsOwner: Story = {};

export const AsAdmin: Story = { args: { actor: signedInAs('admin') } };

export const AsMember: Story = { args: { actor: signedInAs('member') } };

export const Empty: Story = { args: { members: [] } };
