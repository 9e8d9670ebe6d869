import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { newPerson, newWorkspace } from '../../../../.storybook/people';
import { once, sandbox, stalled, unreachable } from '../../../../.storybook/sandbox';
import { pressing } from '../../../../.storybook/steps';
import { WorkspacePicker } from './workspace-picker';

export default {
  title: 'Widgets/WorkspacePicker',
  component: WorkspacePicker,
  args: { onSelect: fn() },
} satisfies Meta<typeof WorkspacePicker>;

type Story = StoryObj<typeof WorkspacePicker>;

function owning(...names: string[]) {
  return once(async () => {
    const { client } = await newPerson('Sample Owner');
    for (const name of names) await newWorkspace(client, name);
    return { client };
  });
}

export const Default: Story = {
  loaders: owning('Website', 'Product photography for the spring catalogue'),
};

export const Narrow: Story = { ...Default, args: { style: { width: 320 } } };

export const Empty: Story = { loaders: owning() };

export const Create: Story = {
  ...Empty,
  tags: ['!autodocs'],
  play: pressing('Create New Workspace'),
};

/** It lists a person's workspaces, and a token is not a person. */
export const NoPermission: Story = { loaders: sandbox() };

export const Loading: Story = { loaders: stalled };

export const Unreachable: Story = { loaders: unreachable };
