import { Button } from '@stowage/react-core';
import { KeyRound, Plus } from 'lucide-react';
import { useRefusal } from '../form/setting';
import { useSettingsForm } from '../form/settings-form';
import { Section } from '../layout/section';
import { Table } from '../layout/table';
import { useWorkspaceMessages } from '../messages';
import { addKey, applyKeyEdits, changeKey, deleteKey, identityOf } from './key-edits';
import { KeyRow } from './key-row';

export function UploadKeysSection({ canManage }: { canManage: boolean }) {
  const messages = useWorkspaceMessages();
  const { saved, edits, isSaving, edit } = useSettingsForm();
  const error = useRefusal('uploadKeys');
  const keys = applyKeyEdits(saved.uploadKeys, edits.uploadKeys);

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
          {keys.map((key) => (
            <KeyRow
              key={identityOf(key)}
              uploadKey={key}
              readOnly={!canManage}
              onChange={(fields) => edit({ uploadKeys: changeKey(key, fields, edits.uploadKeys) })}
              onDelete={() => edit({ uploadKeys: deleteKey(key, edits.uploadKeys) })}
            />
          ))}
        </Table>
        {error && (
          <p className="stw-field-note" role="alert">
            {error}
          </p>
        )}
      </fieldset>
    </Section>
  );
}
