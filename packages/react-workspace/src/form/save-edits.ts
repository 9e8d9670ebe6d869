import type { CdnClient, Result, Workspace } from '@stowage/api-client';
import { changesOf, type Edits } from './edits';

const RETRIES = 4;

/** Saves the edits. When someone else has saved first, they are laid over that and sent again. */
export async function saveEdits(
  client: CdnClient,
  edits: Edits,
  saved: Workspace,
  retries = RETRIES,
): Promise<Result<Workspace>> {
  const result = await client.workspaces.saveSettings(changesOf(edits, saved));
  if (result.ok || result.error.code !== 'stale_revision' || retries === 0) return result;
  const latest = await client.workspaces.get(saved.id);
  return latest.ok ? saveEdits(client, edits, latest.data, retries - 1) : latest;
}
