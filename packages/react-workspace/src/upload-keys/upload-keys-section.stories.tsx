import type { Meta, StoryObj } from '@storybook/react-vite';
import { type CdnClient, type Role, unwrap } from '@stowage/api-client';
import { canManageKeys } from '@stowage/api-client/rules';
import { Widget } from '@stowage/react-core';
import { signedInAs } from '../../../../.storybook/sandbox';
import { SettingsForm } from '../form/settings-form';
import { UploadKeysSection } from './upload-keys-section';

export default {
  title: 'Widgets/WorkspaceSettings/Upload Keys',
  tags: ['!autodocs'],
  render: (_, { loaded }) => (
    <Widget>
      <SettingsForm actor={loaded.actor} saved={loaded.workspace}>
        <UploadKeysSection canManage={canManageKeys(loaded.actor)} />
      </SettingsForm>
    </Widget>
  ),
} satisfies Meta;

function seenBy(role: Role, prepare?: (owner: CdnClient) => Promise<unknown>): StoryObj {
  const load = signedInAs(role, prepare);
  return {
    async loaders(story) {
      const { client } = await load(story);
      const actor = await unwrap(client.actor());
      return { client, actor, workspace: await unwrap(client.workspaces.get(actor.workspaceId)) };
    },
  };
}

function addKey({ workspaces }: CdnClient) {
  const key = { name: 'Avatars', path: '/people', allowed: ['png', 'jpg'] };
  return unwrap(workspaces.saveSettings({ uploadKeys: [key] }));
}

export const Default = seenBy('admin', addKey);

export const Empty = seenBy('admin');

export const AsMember = seenBy('member', addKey);
