import type { CdnClient, Result, Workspace } from '@stowage/api-client';
import { changesOf, type Edits } from './edits';

const RETRIES = 4;

/**
 * Saves the edits. When someone else has saved first, they are laid over that and sent again.
 * `editsKey` stays the same for as long as the edits do, so that a lost reply adds no key twice.
 */
export async function saveEdits(
  client: CdnClient,
  edits: Edits,
  saved: Workspace,
  editsKey: string,
  retries = RETRIES,
): Promise<Result<Workspace>> {
  const changes = changesOf(edits, saved);
  const idempotencyKey = changes.uploadKeys && `${editsKey}-${saved.revision}`;
  const result = await client.workspaces.saveSettings(changes, { idempotencyKey });
  if (result.ok || result.error.code !== 'stale_revision' || retries === 0) return result;
  const latest = await client.workspaces.get(saved.id);
  return latest.ok ? saveEdits(client, edits, latest.data, editsKey, retries - 1) : latest;
}
