import type { Actor, Member } from '@stowage/api-client';
import { canManageKeys } from '@stowage/api-client/rules';
import { useCdn, useCdnQuery, useFeature } from '@stowage/react-core';
import { FormDialog } from '@stowage/react-core/dialog';
import { useState } from 'react';
import { CheckOption } from '../layout/check-option';
import { useWorkspaceMessages } from '../messages/use-messages';
import { KeysOfMember } from './keys-of-member';
import { useMemberChange } from './use-member-change';

interface KickDialogProps {
  actor: Actor;
  member: Member;
  onClose(): void;
}

export function KickDialog({ actor, member, onClose }: KickDialogProps) {
  const { client } = useCdn();
  const messages = useWorkspaceMessages();
  const change = useMemberChange();
  const [keepKeys, setKeepKeys] = useState<boolean>();
  const [renewUploadKeys, setRenewUploadKeys] = useState<boolean>();
  // A Member may have been an Admin once, so this is offered whatever their role.
  const canRenew = useFeature('keyMakers') && canManageKeys(actor);
  const workspace = useCdnQuery(
    ['workspace', actor.workspaceId],
    ({ workspaces }, options) => workspaces.get(actor.workspaceId, options),
    { enabled: canRenew === true },
  );

  const kick = () =>
    change(client.members.kick(member.id, { keepKeys, renewUploadKeys }), {
      loading: messages.kicking,
      success: messages.kicked,
      error: messages.kickFailed,
    });

  return (
    <FormDialog
      danger
      title={messages.kickQuestion(member.name)}
      description={messages.kickHint(member.email)}
      submitLabel={messages.kick}
      onSubmit={kick}
      onClose={onClose}
    >
      <KeysOfMember actor={actor} userId={member.id}>
        <CheckOption
          label={messages.keepKeys}
          hint={messages.keepKeysHint}
          checked={keepKeys ?? false}
          onChange={setKeepKeys}
        />
      </KeysOfMember>
      {canRenew && workspace.data && workspace.data.uploadKeys.length > 0 && (
        <CheckOption
          label={messages.renewUploadKeys}
          hint={messages.renewUploadKeysHint}
          checked={renewUploadKeys ?? false}
          onChange={setRenewUploadKeys}
        />
      )}
    </FormDialog>
  );
}
