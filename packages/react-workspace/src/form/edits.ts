import type { SettingsChanges, Workspace, WorkspaceSettings } from '@stowage/api-client';
import { differences, isSame } from './differences';
import { applyDomainEdits, type DomainEdits, unsavedDomainEdits } from './domain-edits';
import { applyKeyEdits, draftsOf, type KeyEdits, unsavedKeyEdits } from './key-edits';

/** Only the fields that the person has changed, so that they apply to any saved state. */
export interface Edits extends Partial<Omit<WorkspaceSettings, 'allowedDomains'>> {
  /** Null removes it. */
  logo?: File | null;
  allowedDomains?: DomainEdits;
  uploadKeys?: KeyEdits;
}

/** The settings as the form shows them. */
export function valuesOf(edits: Edits, saved: Workspace): WorkspaceSettings {
  const allowedDomains = applyDomainEdits(saved.allowedDomains, edits.allowedDomains);
  return { ...withClaimedDomain(saved), ...edits, allowedDomains };
}

/** Drops each edit that equals the saved value, so that its field follows later refreshes. */
export function withoutReverted(
  { allowedDomains, uploadKeys, ...edits }: Edits,
  saved: Workspace,
): Edits {
  return {
    ...differences(edits, withClaimedDomain(saved)),
    allowedDomains: allowedDomains && unsavedDomainEdits(saved.allowedDomains, allowedDomains),
    uploadKeys: uploadKeys && unsavedKeyEdits(saved.uploadKeys, uploadKeys),
  };
}

/** The request that applies the edits to this saved state. Empty when they change nothing. */
export function changesOf(
  { allowedDomains, uploadKeys, ...edits }: Edits,
  saved: Workspace,
): SettingsChanges {
  const { revision } = saved;
  const domains = applyDomainEdits(saved.allowedDomains, allowedDomains);
  const keys = applyKeyEdits(saved.uploadKeys, uploadKeys);
  return {
    ...differences(edits, withClaimedDomain(saved)),
    ...(!isSame(domains, saved.allowedDomains) && { allowedDomains: domains, revision }),
    ...(!isSame(keys, saved.uploadKeys) && { uploadKeys: draftsOf(keys, uploadKeys), revision }),
  };
}

/** A domain that awaits its proof stands in the field, though it is not bound yet. */
function withClaimedDomain(saved: Workspace): Workspace {
  return { ...saved, boundDomain: saved.domainClaim?.domain ?? saved.boundDomain };
}
