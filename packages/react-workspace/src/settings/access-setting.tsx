import type { Actor } from '@stowage/api-client';
import { can } from '@stowage/api-client/rules';
import { Button, refresh, useCdn, useToast } from '@stowage/react-core';
import { Badge } from '@stowage/react-core/controls';
import { Setting } from '../form/setting';
import { useSettingsForm } from '../form/settings-form';
import { Confirm } from '../layout/confirm';
import { useWorkspaceMessages } from '../messages/use-messages';

/** Whether the top folder is private. It is the file tree's to change, so it skips the save bar. */
export function AccessSetting({ actor }: { actor: Actor }) {
  const cdn = useCdn();
  const messages = useWorkspaceMessages();
  const toast = useToast();
  const { saved, readOnly } = useSettingsForm();
  const isPrivate = saved.access === 'private';
  const access = isPrivate ? 'public' : 'private';
  const words = messages.accessChanges[access];

  async function change() {
    const { ok } = await toast.track(cdn.client.files.setAccess({ path: '/', access }), {
      success: words.done,
      error: messages.accessFailed,
    });
    await refresh(cdn, 'workspace', 'workspaces', 'files');
    return ok;
  }

  return (
    <Setting label={messages.access} hint={messages.accessHints[saved.access]}>
      {() => (
        <div className="stw-access-setting">
          <Badge tone={isPrivate ? 'accent' : 'neutral'}>
            {messages.accessNames[saved.access]}
          </Badge>
          {!readOnly && can(actor, 'files:publish') && (
            <Confirm
              // If a colleague changes it meanwhile, the open question must not turn into its opposite.
              key={access}
              button={(open) => <Button onClick={open}>{words.action}</Button>}
              title={words.question}
              description={words.consequence}
              submitLabel={words.action}
              onSubmit={change}
            />
          )}
        </div>
      )}
    </Setting>
  );
}
