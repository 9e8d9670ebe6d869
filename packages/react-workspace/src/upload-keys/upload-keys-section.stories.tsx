import type { Meta, StoryObj } from '@storybook/react-vite';
import type { Role, UploadKey } from '@stowage/api-client';
import { Widget } from '@stowage/react-core';
import { SettingsForm } from '../form/settings-form';
import { signedInAs } from '../testing/actors';
import { withWorkspace } from '../testing/loaders';
import { UploadKeysSection } from './upload-keys-section';

interface Args {
  role: Role;
  uploadKeys: UploadKey[];
}

const uploadKeys = [
  {
    id: 1,
    key: 'stwu_example',
    allowedActions: '',
    name: 'Avatars',
    path: '/people',
    allowed: ['png', 'jpg'],
    used: 1204,
  },
];

// A token is never shown keys, so these are examples, which can be edited but not saved.
export default {
  title: 'Widgets/WorkspaceSettings/Upload Keys',
  loaders: withWorkspace,
  args: { role: 'admin', uploadKeys },
  render: ({ role, uploadKeys }, { loaded }) => (
    <Widget>
      <SettingsForm actor={signedInAs(role)} saved={{ ...loaded.workspace, uploadKeys }}>
        <UploadKeysSection canManage={role !== 'member'} />
      </SettingsForm>
    </Widget>
  ),
} satisfies Meta<Args>;

export const Default: StoryObj<Args> = {};

export const Empty: StoryObj<Args> = { args: { uploadKeys: [] } };

export const AsMember: StoryObj<Args> = {
  args: { role: 'member', uploadKeys: uploadKeys.map((each) => ({ ...each, key: null })) },
};
