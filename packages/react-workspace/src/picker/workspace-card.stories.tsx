import type { Meta, StoryObj } from '@storybook/react-vite';
import { withWorkspace } from '../testing/loaders';
import { WorkspaceCard } from './workspace-card';

// The picker itself needs a session cookie, which Storybook's origin doesn't have.
export default {
  title: 'Widgets/WorkspacePicker/Card',
  loaders: withWorkspace,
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
