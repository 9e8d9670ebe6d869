import { atMostOnce } from '../queries/at-most-once';
import type { RunContext } from '../tables/file-action';
import { followChange } from './follow-change';
import type { Kit } from './kit';

export async function duplicate(context: RunContext, { messages }: Kit): Promise<void> {
  const { client } = context;
  for (const { uuid } of context.entries) {
    const call = atMostOnce(client, `duplicate ${uuid}`, (options) =>
      client.files.duplicate(uuid, options),
    );
    await followChange(context, call, {
      action: 'duplicate',
      selection: (made) => ({ uuids: [made.uuid] }),
      success: messages.fileDuplicated,
      failure: messages.duplicateFailed,
    });
  }
}
