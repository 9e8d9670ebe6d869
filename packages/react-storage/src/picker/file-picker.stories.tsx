import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { sandbox } from '../../../../.storybook/sandbox';
import { FilePicker } from './file-picker';

const files = {
  '/Contracts/terms.pdf': 'x'.repeat(48_000),
  '/invoice.pdf': 'x'.repeat(12_000),
  '/notes.md': '# Notes',
};

export default {
  title: 'Widgets/FilePicker',
  component: FilePicker,
  args: { onPick: fn() },
  loaders: sandbox({ files }),
} satisfies Meta<typeof FilePicker>;

type Story = StoryObj<typeof FilePicker>;

export const Default: Story = {};

export const OnlyPdfs: Story = { args: { accept: '.pdf' } };

export const SeveralMadePublic: Story = { args: { multiple: true, publish: true, onCancel: fn() } };
