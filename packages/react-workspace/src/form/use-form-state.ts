import {
  type Actor,
  type CdnError,
  createIdempotencyKey,
  type Workspace,
  type WorkspaceSettings,
} from '@stowage/api-client';
import { can } from '@stowage/api-client/rules';
import { refresh, useCdn, useToast } from '@stowage/react-core';
import { useState } from 'react';
import { useWorkspaceMessages } from '../messages/use-messages';
import { differences } from './differences';
import { changesOf, type Edits, valuesOf, withoutReverted } from './edits';
import { saveEdits } from './save-edits';
import { useEdits } from './use-edits';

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

export function useFormState(
  actor: Actor,
  fetched: Workspace,
  editsOutliveForm: boolean,
): FormState {
  const cdn = useCdn();
  const messages = useWorkspaceMessages();
  const toast = useToast();
  const [edits, updateEdits] = useEdits(fetched.id, editsOutliveForm);
  const [editsKey, setEditsKey] = useState(createIdempotencyKey);
  const [refusal, setRefusal] = useState<CdnError>();
  const [isSaving, setSaving] = useState(false);
  // A save's reply is newer than what was fetched, until the next refresh arrives.
  const [replied, setReplied] = useState(fetched);
  const saved = replied.revision > fetched.revision ? replied : fetched;
  const readOnly = !can(actor, 'settings:manage');

  function edit(changes: Edits) {
    // During a save, putting a field back is an edit too: the saved state is about to change.
    updateEdits((earlier) =>
      isSaving ? { ...earlier, ...changes } : withoutReverted({ ...earlier, ...changes }, saved),
    );
    setEditsKey(createIdempotencyKey());
    if (refusal?.field && refusal.field in changes) setRefusal(undefined);
  }

  function discard() {
    updateEdits(() => ({}));
    setRefusal(undefined);
  }

  async function save() {
    setSaving(true);
    setRefusal(undefined);
    const result = await toast.track(saveEdits(cdn.client, edits, saved, editsKey), {
      loading: messages.savingChanges,
      success: messages.changesSaved,
      error: messages.saveFailed,
    });
    setSaving(false);
    if (!result.ok) return setRefusal(result.error);
    setReplied(result.data);
    // Whatever was typed while the request was under way is still to be saved.
    updateEdits((latest) => withoutReverted(differences(latest, edits), result.data));
    await refresh(cdn, 'workspace', 'workspaces', 'actor');
  }

  const shown = readOnly ? {} : edits;
  return {
    saved,
    edits: shown,
    values: valuesOf(shown, saved),
    refusal,
    readOnly,
    hasChanges: isSaving || Object.keys(changesOf(shown, saved)).length > 0,
    isSaving,
    edit,
    discard,
    save,
  };
}
