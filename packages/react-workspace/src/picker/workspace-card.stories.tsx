import type { Meta, StoryObj } from '@storybook/react-vite';
import { unwrap } from '@stowage/api-client';
import { withPermissions } from '../testing/loaders';
import { WorkspaceCard } from './workspace-card';

async function loadWorkspace() {
  const { client } = await withPermissions('settings:read')();
  const { workspaceId } = await unwrap(client.actor());
  return { client, workspace: await unwrap(client.workspaces.get(workspaceId)) };
}

// The picker itself needs a session cookie, which Storybook's origin doesn't have.
export default {
  title: 'Widgets/WorkspacePicker/Card',
  loaders: loadWorkspace,
  render: (changes, { loaded }) => (
    <div style={{ maxWidth: 320 }}>
      <WorkspaceCard workspace={{ ...loaded.workspace, ...changes }} />
    </div>
  ),
} satisfies Meta;

export const Default: StoryObj = {};

export const NearlyFull: StoryObj = { args: { storage: 9.6 * 1024 ** 3 } };

export const LongName: StoryObj = {
  args: { name: 'Product photography for the spring and summer catalogues' },
};
