import type { Actor, CdnError, Workspace, WorkspaceSettings } from '@stowage/api-client';
import { can } from '@stowage/api-client/rules';
import { refresh, useCdn, useToast } from '@stowage/react-core';
import { useState } from 'react';
import { useWorkspaceMessages } from '../messages';
import { changesOf, differences, type Edits } from './edits';
import { saveEdits } from './save-edits';

export interface FormState {
  saved: Workspace;
  edits: Edits;
  /** The saved settings, under the edits. */
  values: WorkspaceSettings;
  /** Why the server refused the last save, until that field is edited. */
  refusal?: CdnError;
  readOnly: boolean;
  hasChanges: boolean;
  isSaving: boolean;
  edit(changes: Edits): void;
  discard(): void;
  save(): Promise<void>;
}

export function useFormState(actor: Actor, fetched: Workspace): FormState {
  const cdn = useCdn();
  const messages = useWorkspaceMessages();
  const toast = useToast();
  const [edits, setEdits] = useState<Edits>({});
  const [refusal, setRefusal] = useState<CdnError>();
  const [isSaving, setSaving] = useState(false);
  // A save's reply is newer than what was fetched, until the next refresh arrives.
  const [replied, setReplied] = useState(fetched);
  const saved = replied.revision > fetched.revision ? replied : fetched;
  const readOnly = !can(actor, 'settings:manage');

  function edit(changes: Edits) {
    // A field that is put back is no longer an edit, and follows the saved state again.
    setEdits((earlier) => differences({ ...earlier, ...changes }, saved));
    if (refusal?.field && refusal.field in changes) setRefusal(undefined);
  }

  function discard() {
    setEdits({});
    setRefusal(undefined);
  }

  async function save() {
    setSaving(true);
    setRefusal(undefined);
    const result = await toast.track(saveEdits(cdn.client, edits, saved), {
      loading: messages.savingChanges,
      success: messages.changesSaved,
      error: messages.saveFailed,
    });
    setSaving(false);
    if (!result.ok) return setRefusal(result.error);
    setReplied(result.data);
    // Whatever was typed while the request was under way is still to be saved.
    setEdits((latest) => differences(latest, edits));
    await refresh(cdn, 'workspace', 'workspaces', 'actor');
  }

  const shown = readOnly ? {} : edits;
  return {
    saved,
    edits: shown,
    values: { ...saved, ...shown },
    refusal,
    readOnly,
    hasChanges: Object.keys(changesOf(shown, saved)).length > 0,
    isSaving,
    edit,
    discard,
    save,
  };
}
