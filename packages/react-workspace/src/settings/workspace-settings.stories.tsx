import type { Meta, StoryObj } from '@storybook/react-vite';
import { userEvent } from 'storybook/test';
import { failing, pending, withPermissions } from '../testing/loaders';
import { WorkspaceSettings } from './workspace-settings';

const PATIENT = { timeout: 10_000 };

export default { title: 'Widgets/WorkspaceSettings', component: WorkspaceSettings } satisfies Meta<
  typeof WorkspaceSettings
>;

type Story = StoryObj<typeof WorkspaceSettings>;

export const Default: Story = { loaders: withPermissions('settings:read', 'settings:manage') };

export const Narrow: Story = { ...Default, args: { style: { width: 320 } } };

export const UnsavedChanges: Story = {
  ...Default,
  async play({ canvas }) {
    await userEvent.type(await canvas.findByLabelText('Workspace Path', {}, PATIENT), '-2');
  },
};

export const Refused: Story = {
  ...Default,
  async play({ canvas }) {
    await userEvent.type(await canvas.findByLabelText('Workspace Path', {}, PATIENT), '?{Enter}');
  },
};

export const ReadOnly: Story = { loaders: withPermissions('settings:read') };

export const NoPermission: Story = { loaders: withPermissions('files:read') };

export const Loading: Story = { loaders: pending };

export const Failed: Story = { loaders: failing };
