import type { Member } from '@stowage/api-client';
import { Button, refresh, useCdn } from '@stowage/react-core';
import { Field, Select } from '@stowage/react-core/controls';
import { FormDialog } from '@stowage/react-core/dialog';
import { useState } from 'react';
import { DialogTrigger } from '../layout/dialog-trigger';
import { Section } from '../layout/section';
import { useWorkspaceMessages } from '../messages/use-messages';
import { useMemberChange } from './use-member-change';

/** For the Owner. `others` are the members who could take it. */
export function HandOverSection({ others }: { others: Member[] }) {
  const messages = useWorkspaceMessages();
  const action = (
    <DialogTrigger button={(open) => <Button onClick={open}>{messages.handOverWorkspace}</Button>}>
      {(close) => <HandOverDialog others={others} onClose={close} />}
    </DialogTrigger>
  );
  return (
    <Section
      title={messages.handOverWorkspace}
      description={messages.handOverHint}
      action={action}
    />
  );
}

function HandOverDialog({ others, onClose }: { others: Member[]; onClose(): void }) {
  const cdn = useCdn();
  const messages = useWorkspaceMessages();
  const change = useMemberChange();
  const [userId, setUserId] = useState('');
  const options = others.map(({ id, name, email }) => ({ value: id, label: `${name} (${email})` }));

  async function handOver() {
    const titles = { success: messages.handedOver, error: messages.handOverFailed };
    if (!(await change(cdn.client.members.handOver(userId), titles))) return false;
    await refresh(cdn, 'actor', 'workspaces');
  }

  return (
    <FormDialog
      danger
      title={messages.handOverWorkspace}
      description={messages.handOverWarning}
      submitLabel={messages.handOver}
      disabled={!others.some(({ id }) => id === userId)}
      onSubmit={handOver}
      onClose={onClose}
    >
      <Field label={messages.newOwner}>
        {(control) => (
          <Select
            {...control}
            options={[{ value: '', label: messages.chooseMember }, ...options]}
            value={userId}
            onChange={setUserId}
          />
        )}
      </Field>
    </FormDialog>
  );
}
