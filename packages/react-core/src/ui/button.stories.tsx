import type { Meta, StoryObj } from '@storybook/react-vite';
import { Trash, Upload } from 'lucide-react';
import { Button } from './button';
import { IconButton } from './icon-button';

export default {
  title: 'Parts/Button',
  component: Button,
  args: { children: 'Upload Files' },
} satisfies Meta<typeof Button>;

type Story = StoryObj<typeof Button>;

export const Primary: Story = { args: { variant: 'primary', icon: <Upload /> } };

export const Secondary: Story = {};

export const Ghost: Story = { args: { variant: 'ghost' } };

export const Danger: Story = { args: { variant: 'danger', children: 'Delete' } };

export const Busy: Story = { args: { variant: 'primary', busy: true } };

export const IconWithTooltip: Story = {
  render: () => <IconButton label="Open Trash" icon={<Trash />} />,
};
