import { createIdempotencyKey, type UploadKey } from '@stowage/api-client';
import { Button, refresh, useCdn, useToast } from '@stowage/react-core';
import { KeyRound, Plus } from 'lucide-react';
import {
  addKey,
  applyKeyEdits,
  changeKey,
  deleteKey,
  identityOf,
  isUnsaved,
} from '../form/key-edits';
import { saveEdits } from '../form/save-edits';
import { useRefusal } from '../form/setting';
import { useSettingsForm } from '../form/settings-form';
import { Section } from '../layout/section';
import { Table } from '../layout/table';
import { useWorkspaceMessages } from '../messages/use-messages';
import { KeyRow } from './key-row';

export function UploadKeysSection({ canManage }: { canManage: boolean }) {
  const cdn = useCdn();
  const toast = useToast();
  const messages = useWorkspaceMessages();
  const { saved, edits, refusal, isSaving, edit } = useSettingsForm();
  const error = useRefusal('uploadKeys');
  const [, refusedRow, refusedField] =
    /^keys\.(\d+)\.(name|path): /.exec(refusal?.message ?? '') ?? [];
  const keys = applyKeyEdits(saved.uploadKeys, edits.uploadKeys);

  /** A saved key goes at once, and alone: a key that looks deleted must not go on working. */
  async function remove(key: UploadKey) {
    if (isUnsaved(key)) return edit({ uploadKeys: deleteKey(key, edits.uploadKeys) });
    const deletion = { uploadKeys: deleteKey(key) };
    const { ok } = await toast.track(
      saveEdits(cdn.client, deletion, saved, createIdempotencyKey()),
      {
        success: messages.keyDeleted,
        error: messages.deleteKeyFailed,
      },
    );
    await refresh(cdn, 'workspace');
    return ok;
  }

  const createButton = (
    <Button
      icon={<Plus />}
      disabled={isSaving}
      onClick={() => edit({ uploadKeys: addKey(edits.uploadKeys) })}
    >
      {messages.createKey}
    </Button>
  );
  return (
    <Section
      title={messages.uploadKeys}
      description={messages.uploadKeysHint}
      action={canManage && createButton}
    >
      {/* A new key that was edited during its save would be added a second time. */}
      <fieldset className="stw-upload-keys" disabled={isSaving} data-refused={error && ''}>
        <Table
          label={messages.uploadKeys}
          empty={{ icon: <KeyRound />, title: messages.noUploadKeys }}
          columns={[
            messages.name,
            messages.key,
            messages.path,
            messages.allowedTypes,
            messages.actions,
          ]}
        >
          {keys.map((key, row) => (
            <KeyRow
              key={identityOf(key)}
              uploadKey={key}
              readOnly={!canManage}
              errors={refusedField && Number(refusedRow) === row ? { [refusedField]: error } : {}}
              onChange={(fields) => edit({ uploadKeys: changeKey(key, fields, edits.uploadKeys) })}
              onDelete={() => remove(key)}
            />
          ))}
        </Table>
        {error && !refusedField && (
          <p className="stw-field-note" role="alert">
            {error}
          </p>
        )}
      </fieldset>
    </Section>
  );
}
