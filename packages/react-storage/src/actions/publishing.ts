import type { Result } from '@stowage/api-client';
import type { RunContext } from '../tables/file-action';
import { awaitChange } from './follow-change';
import type { Kit } from './kit';

interface Words {
  loading?: string;
  warning: string;
  confirmLabel: string;
}

/** Makes a call that would fail rather than publish, and again if the user agrees. Undefined if not. */
export async function askingToPublish<Data>(
  context: RunContext,
  { messages }: Kit,
  { loading, warning, confirmLabel }: Words,
  call: (publish: boolean) => Promise<Result<Data>>,
) {
  const first = await awaitChange(context, call(false), loading);
  const { result, id } = first;
  if (result.ok || result.error.code !== 'would_publish') return first;

  if (id) context.toast.show({ id, type: 'info', title: result.error.message });
  const question = {
    title: messages.moveAndPublishTitle,
    description: warning,
    confirmLabel,
    danger: false,
  };
  if (await context.confirm(question)) return awaitChange(context, call(true), loading);
}
