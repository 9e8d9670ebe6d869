import type { Meta, StoryObj } from '@storybook/react-vite';
import { defaultApiKeyPermissions } from '@stowage/api-client/rules';
import { withPermissions } from '../testing/loaders';
import { SnippetDialog } from './snippet-dialog';

const apiKey = { name: 'Backend', permissions: defaultApiKeyPermissions() };

export default {
  title: 'Widgets/WorkspaceSettings/API Key',
  component: SnippetDialog,
  tags: ['!autodocs'],
  loaders: withPermissions('settings:read'),
  args: { apiKey, onClose() {} },
} satisfies Meta<typeof SnippetDialog>;

type Story = StoryObj<typeof SnippetDialog>;

export const JustCreated: Story = { args: { apiKey: { ...apiKey, secret: 'stw_example' } } };

export const Later: Story = {};
