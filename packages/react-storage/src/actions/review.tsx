import type { Status } from '@stowage/api-client';
import { TextField } from '@stowage/react-core/controls';
import { FormDialog } from '@stowage/react-core/dialog';
import { useState } from 'react';
import { useLazyMessages } from '../messages/lazy-messages';
import { uuidsOf } from '../model/selection';
import { onlyNameOf, type Target } from '../model/target';
import type { RunContext } from '../tables/file-action';
import { followChange } from './follow-change';
import type { Kit } from './kit';

/** Asks first, unless it is one file that is waiting. */
export async function approve(context: RunContext, kit: Kit): Promise<void> {
  const { messages } = kit;
  // A selection that happens to hold a rejected file must not release it.
  const pending = withStatus('pending', context);
  const rows = pending.count > 0 ? pending : withStatus('rejected', context);
  const question = {
    title: messages.approveTitle(messages.subject(rows.count, onlyNameOf(rows))),
    description: messages.approveWarning,
  };
  const isPlain = context.count === 1 && pending.count === 1;
  if (isPlain || (await context.confirm(question))) {
    await decide({ ...context, ...rows }, kit, 'approve');
  }
}

export function reject(context: RunContext, kit: Kit): void {
  const rows = withStatus('pending', context);
  void context.openDialog(({ close }) => (
    <RejectDialog
      rows={rows}
      onReject={(reason) => decide({ ...context, ...rows }, kit, 'reject', reason)}
      onClose={close}
    />
  ));
}

/** A selection with rows that aren't loaded is of a listing that is filtered by status already. */
function withStatus(status: Status, { entries, selection, count }: Target): Target {
  if (entries.length < count) return { entries, selection, count };
  const files = entries.filter((entry) => entry.kind === 'file' && entry.status === status);
  return { entries: files, selection: { uuids: uuidsOf(files) }, count: files.length };
}

function decide(
  context: RunContext,
  { messages }: Kit,
  action: 'approve' | 'reject',
  reason?: string,
): Promise<boolean> {
  const { client, selection } = context;
  const subject = (count: number) => messages.subject(count, onlyNameOf(context));
  const [done, failed] =
    action === 'approve'
      ? [messages.approved, messages.approveFailed]
      : [messages.rejected, messages.rejectFailed];
  return followChange(context, client.files.bulk({ action, selection, reason }), {
    action,
    success: ({ count }) => (count > 0 ? done(subject(count)) : messages.decidedByOther),
    failure: failed(subject(context.count)),
  });
}

interface RejectDialogProps {
  rows: Target;
  onReject(reason?: string): Promise<boolean>;
  onClose(): void;
}

function RejectDialog({ rows, onReject, onClose }: RejectDialogProps) {
  const messages = useLazyMessages();
  const [reason, setReason] = useState('');
  return (
    <FormDialog
      danger
      title={messages.rejectTitle(messages.subject(rows.count, onlyNameOf(rows)))}
      description={messages.rejectWarning}
      submitLabel={messages.reject}
      onSubmit={() => onReject(reason.trim() || undefined)}
      onClose={onClose}
    >
      <TextField
        label={messages.rejectReason}
        hint={messages.rejectReasonHint}
        value={reason}
        onChange={({ target }) => setReason(target.value)}
      />
    </FormDialog>
  );
}
