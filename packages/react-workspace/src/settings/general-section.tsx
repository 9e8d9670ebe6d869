import { normalizeWorkspacePath } from '@stowage/api-client/rules';
import { useServerConfig } from '@stowage/react-core';
import { TextSetting } from '../form/controls';
import { useSettingsForm } from '../form/settings-form';
import { Notice } from '../layout/notice';
import { Section } from '../layout/section';
import { useWorkspaceMessages } from '../messages';
import { LogoSetting } from './logo-setting';

export function GeneralSection() {
  const messages = useWorkspaceMessages();
  const { saved, values } = useSettingsForm();
  const cdnUrl = useServerConfig().data?.cdnUrl ?? '';
  const path = normalizeWorkspacePath(values.path);

  return (
    <Section title={messages.general}>
      <TextSetting field="name" label={messages.workspaceName} hint={messages.workspaceNameHint} />
      <TextSetting
        field="path"
        label={messages.workspacePath}
        hint={messages.pathHint(`${cdnUrl}/${path || '…'}/`)}
        note={
          path !== saved.path && (
            <Notice tone="warning">{messages.pathWarning(`${cdnUrl}/${saved.path}/`)}</Notice>
          )
        }
      />
      <LogoSetting />
    </Section>
  );
}
