import type { SettingsChanges, Workspace, WorkspaceSettings } from '@stowage/api-client';
import { applyKeyEdits, type KeyEdits, toDraft } from '../upload-keys/key-edits';

/** What the person has changed, and nothing else, so that it can lie over any saved state. */
export interface Edits extends Partial<WorkspaceSettings> {
  logo?: File;
  uploadKeys?: KeyEdits;
}

/** The entries of `edits` that `base` doesn't have already. Lists are compared by content. */
export function differences<Fields extends object>(edits: Fields, base: object): Partial<Fields> {
  const baseValues = new Map(Object.entries(base));
  const entries = Object.entries(edits).filter(
    ([field, value]) => !isSame(value, baseValues.get(field)),
  );
  return Object.fromEntries(entries) as Partial<Fields>;
}

/** What to send for the edits to hold over this saved state. Empty when they change nothing. */
export function changesOf({ uploadKeys, ...edits }: Edits, saved: Workspace): SettingsChanges {
  const changes = differences(edits, saved);
  const keys = applyKeyEdits(saved.uploadKeys, uploadKeys);
  if (isSame(keys, saved.uploadKeys)) return changes;
  return { ...changes, uploadKeys: keys.map(toDraft), revision: saved.revision };
}

function isSame(one: unknown, other: unknown): boolean {
  return Array.isArray(one) ? JSON.stringify(one) === JSON.stringify(other) : Object.is(one, other);
}
