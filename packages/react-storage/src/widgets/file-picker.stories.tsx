import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { sandbox, stalled, unreachable } from '../../../../.storybook/sandbox';
import { FilePicker } from './file-picker';

const files = {
  '/Contracts/terms.pdf': 'x'.repeat(48_000),
  '/invoice.pdf': 'x'.repeat(12_000),
  '/notes.md': '# Notes',
};

export default {
  title: 'Widgets/FilePicker',
  component: FilePicker,
  args: { multiple: false, publish: false, readOnly: false, onPick: fn() },
} satisfies Meta<typeof FilePicker>;

type Story = StoryObj<typeof FilePicker>;

export const Default: Story = { loaders: sandbox({ files }) };

export const OnlyPdfs: Story = { ...Default, args: { accept: '.pdf' } };

export const SeveralMadePublic: Story = {
  ...Default,
  args: { multiple: true, publish: true, onCancel: fn() },
};

export const Narrow: Story = { ...Default, args: { style: { width: 320 } } };

export const Empty: Story = { loaders: sandbox() };

export const NoPermission: Story = {
  loaders: sandbox({ token: { permissions: ['analytics:read'] } }),
};

export const Loading: Story = { loaders: stalled };

export const Unreachable: Story = { loaders: unreachable };
