import { type ApiKey, createIdempotencyKey, type Permission } from '@stowage/api-client';
import { defaultApiKeyPermissions, PERMISSIONS } from '@stowage/api-client/rules';
import {
  Checkbox,
  refresh,
  useCdn,
  useCoreMessages,
  useFeature,
  useToast,
} from '@stowage/react-core';
import { Field, Select, TextField } from '@stowage/react-core/controls';
import { FormDialog } from '@stowage/react-core/dialog';
import { useId, useState } from 'react';
import { useWorkspaceMessages } from '../messages/use-messages';

const DAY = 86_400_000;

/** In days. */
const LIFETIMES = ['never', 7, 30, 90, 365] as const;

type Lifetime = (typeof LIFETIMES)[number];

interface CreateKeyDialogProps {
  onCreate(key: ApiKey & { secret: string }): void;
  onClose(): void;
}

export function CreateKeyDialog({ onCreate, onClose }: CreateKeyDialogProps) {
  const cdn = useCdn();
  const core = useCoreMessages();
  const messages = useWorkspaceMessages();
  const toast = useToast();
  const id = useId();
  const [name, setName] = useState('');
  const [permissions, setPermissions] = useState(defaultApiKeyPermissions);
  const canExpire = useFeature('keyExpiry');
  const [lifetime, setLifetime] = useState<Lifetime>('never');
  const [openedAt] = useState(Date.now);
  // Asking again for the same key, after a reply that was lost, gives the one that was made.
  const [idempotencyKey, setIdempotencyKey] = useState(createIdempotencyKey);

  function grant(changed: Permission, isGranted: boolean) {
    setIdempotencyKey(createIdempotencyKey());
    setPermissions(
      PERMISSIONS.filter((each) => (each === changed ? isGranted : permissions.includes(each))),
    );
  }

  async function create() {
    const expiresAt = lifetime === 'never' ? undefined : new Date(openedAt + lifetime * DAY);
    const call = cdn.client.apiKeys.create({ name, permissions, expiresAt }, { idempotencyKey });
    const result = await toast.track(call, {
      success: messages.apiKeyCreated,
      error: messages.createApiKeyFailed,
    });
    if (!result.ok) return false;
    void refresh(cdn, 'apiKeys');
    onCreate(result.data);
  }

  return (
    <FormDialog
      size="medium"
      title={messages.createApiKey}
      submitLabel={core.create}
      disabled={permissions.length === 0}
      onSubmit={create}
      onClose={onClose}
    >
      <TextField
        label={messages.name}
        required
        autoComplete="off"
        value={name}
        onChange={(event) => {
          setName(event.target.value);
          setIdempotencyKey(createIdempotencyKey());
        }}
      />
      {canExpire && (
        <Field label={messages.keyLifetime} hint={messages.keyLifetimeHint}>
          {(control) => (
            <Select
              {...control}
              options={LIFETIMES.map((value) => ({ value, label: messages.keyLifetimes[value] }))}
              value={lifetime}
              onChange={(chosen) => {
                setLifetime(chosen);
                setIdempotencyKey(createIdempotencyKey());
              }}
            />
          )}
        </Field>
      )}
      <fieldset className="stw-grants">
        <legend className="stw-field-label">{messages.permissions}</legend>
        {PERMISSIONS.map((permission) => (
          <label key={permission} htmlFor={id + permission} className="stw-grant">
            <Checkbox
              id={id + permission}
              checked={permissions.includes(permission)}
              onChange={(event) => grant(permission, event.target.checked)}
            />
            {messages.permissionHints[permission]}
            <code className="stw-mono stw-muted">{permission}</code>
          </label>
        ))}
      </fieldset>
    </FormDialog>
  );
}
