import type { Meta, StoryObj } from '@storybook/react-vite';
import { TextField } from './field';

export default {
  title: 'Parts/TextField',
  component: TextField,
  args: { label: 'Path', defaultValue: 'acme' },
} satisfies Meta<typeof TextField>;

type Story = StoryObj<typeof TextField>;

export const WithHint: Story = { args: { hint: 'It starts every URL of this workspace.' } };

export const Invalid: Story = { args: { error: 'This path already in use' } };

export const ReadOnly: Story = { args: { readOnly: true } };
