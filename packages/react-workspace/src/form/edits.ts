import type { SettingsChanges, Workspace, WorkspaceSettings } from '@stowage/api-client';
import { differences, isSame } from './differences';
import { applyDomainEdits, type DomainEdits, outstandingDomainEdits } from './domain-edits';
import { applyKeyEdits, draftsOf, type KeyEdits, outstandingKeyEdits } from './key-edits';

/** What the person has changed, and nothing else, so that it can lie over any saved state. */
export interface Edits extends Partial<Omit<WorkspaceSettings, 'allowedDomains'>> {
  /** Null removes it. */
  logo?: File | null;
  allowedDomains?: DomainEdits;
  uploadKeys?: KeyEdits;
}

/** The settings as the form shows them. */
export function valuesOf(edits: Edits, saved: Workspace): WorkspaceSettings {
  const allowedDomains = applyDomainEdits(saved.allowedDomains, edits.allowedDomains);
  return { ...asEntered(saved), ...edits, allowedDomains };
}

/** Without what has been put back, which then follows the saved state again. */
export function outstanding(
  { allowedDomains, uploadKeys, ...edits }: Edits,
  saved: Workspace,
): Edits {
  return {
    ...differences(edits, asEntered(saved)),
    allowedDomains: allowedDomains && outstandingDomainEdits(saved.allowedDomains, allowedDomains),
    uploadKeys: uploadKeys && outstandingKeyEdits(saved.uploadKeys, uploadKeys),
  };
}

/** What to send for the edits to hold over this saved state. Empty when they change nothing. */
export function changesOf(
  { allowedDomains, uploadKeys, ...edits }: Edits,
  saved: Workspace,
): SettingsChanges {
  const { revision } = saved;
  const domains = applyDomainEdits(saved.allowedDomains, allowedDomains);
  const keys = applyKeyEdits(saved.uploadKeys, uploadKeys);
  return {
    ...differences(edits, asEntered(saved)),
    ...(!isSame(domains, saved.allowedDomains) && { allowedDomains: domains, revision }),
    ...(!isSame(keys, saved.uploadKeys) && { uploadKeys: draftsOf(keys, uploadKeys), revision }),
  };
}

/** A domain that awaits its proof stands in the field, though it is not bound yet. */
function asEntered(saved: Workspace): Workspace {
  return { ...saved, boundDomain: saved.domainClaim?.domain ?? saved.boundDomain };
}
