import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { sandbox, signedInAs, stalled, unreachable } from '../../../../.storybook/sandbox';
import { press, pressing, see, type } from '../../../../.storybook/steps';
import { WorkspaceSettings } from './workspace-settings';

export default {
  title: 'Widgets/WorkspaceSettings',
  component: WorkspaceSettings,
  args: { onDelete: fn() },
} satisfies Meta<typeof WorkspaceSettings>;

type Story = StoryObj<typeof WorkspaceSettings>;

export const AsOwner: Story = { loaders: signedInAs('owner') };

export const AsMember: Story = { loaders: signedInAs('member') };

/** A token is never shown keys, and can't delete the workspace. */
export const UnderAToken: Story = {
  loaders: sandbox({ token: { root: '/', permissions: ['settings:read', 'settings:manage'] } }),
};

export const Narrow: Story = { ...AsOwner, args: { style: { width: 320 } } };

export const UnsavedChanges: Story = {
  ...AsOwner,
  tags: ['!autodocs'],
  async play() {
    await type('Workspace Path', '-2');
    await see(/redirects to the new path/);
  },
};

export const Refused: Story = {
  ...AsOwner,
  tags: ['!autodocs'],
  async play() {
    // The demo's workspace has this path.
    await type('Workspace Path', '{Control>}a{/Control}sample');
    await press('Save Changes');
    await see(/already in use/);
  },
};

export const MakingPublic: Story = {
  loaders: signedInAs('owner', (owner) => owner.files.setAccess({ path: '/', access: 'private' })),
  tags: ['!autodocs'],
  play: pressing('Make Public'),
};

export const NoPermission: Story = { loaders: sandbox() };

export const Loading: Story = { loaders: stalled };

export const Unreachable: Story = { loaders: unreachable };
