import type { Actor } from '@stowage/api-client';
import { normalizeWorkspacePath } from '@stowage/api-client/rules';
import { useFeature, useServerConfig } from '@stowage/react-core';
import { TextSetting } from '../form/controls';
import { useSettingsForm } from '../form/settings-form';
import { Notice } from '../layout/notice';
import { Section } from '../layout/section';
import { useWorkspaceMessages } from '../messages/use-messages';
import { AccessSetting } from './access-setting';
import { LogoSetting } from './logo-setting';

export function GeneralSection({ actor }: { actor: Actor }) {
  const messages = useWorkspaceMessages();
  const { saved, values } = useSettingsForm();
  const cdnUrl = useServerConfig().data?.cdnUrl ?? '';
  const [hasAccess, redirects] = [useFeature('privateWorkspaces'), useFeature('formerPaths')];
  const oldUrl = `${cdnUrl}/${saved.path}/`;
  const path = normalizeWorkspacePath(values.path);

  return (
    <Section title={messages.general}>
      <TextSetting field="name" label={messages.workspaceName} hint={messages.workspaceNameHint} />
      <TextSetting
        field="path"
        label={messages.workspacePath}
        hint={messages.pathHint(`${cdnUrl}/${path || '…'}/`)}
        note={
          path !== saved.path &&
          (redirects ? (
            <Notice tone="info">{messages.pathRedirects(oldUrl)}</Notice>
          ) : (
            <Notice tone="warning">{messages.pathWarning(oldUrl)}</Notice>
          ))
        }
      />
      <LogoSetting />
      {hasAccess && <AccessSetting actor={actor} />}
    </Section>
  );
}
