import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { sandbox, unreachable } from '../../../../.storybook/sandbox';
import { FileField } from './file-field';

export default {
  title: 'Widgets/FileField',
  component: FileField,
  args: { name: 'file', label: 'Attachment', style: { maxWidth: 420 }, onChange: fn() },
} satisfies Meta<typeof FileField>;

type Story = StoryObj<typeof FileField>;

export const Default: Story = { loaders: sandbox() };

export const Several: Story = {
  ...Default,
  args: { label: 'Attachments', hint: 'Up to five files.', multiple: true, maxFiles: 5 },
};

export const CroppedPhoto: Story = {
  ...Default,
  args: { label: 'Photo', accept: 'image/*', crop: { aspect: 1 } },
};

export const Invalid: Story = { ...Default, args: { error: 'Attach your CV.' } };

export const Disabled: Story = { ...Default, args: { disabled: true } };

export const Unreachable: Story = { loaders: unreachable };
