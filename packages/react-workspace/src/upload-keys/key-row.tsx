import type { UploadKey } from '@stowage/api-client';
import { IconButton, Input, type InputProps, useFormat } from '@stowage/react-core';
import { useCopy } from '@stowage/react-core/browser';
import { Badge } from '@stowage/react-core/controls';
import { Copy, SquareTerminal, Trash2 } from 'lucide-react';
import { useId } from 'react';
import { isUnsaved, type KeyFields } from '../form/key-edits';
import { Confirm } from '../layout/confirm';
import { DialogTrigger } from '../layout/dialog-trigger';
import { useWorkspaceMessages } from '../messages/use-messages';
import { CurlDialog } from './curl-dialog';
import { TypeSelect } from './type-select';

interface KeyRowProps {
  uploadKey: UploadKey;
  readOnly: boolean;
  /** Why the server refused a field. */
  errors: { name?: string; path?: string };
  onChange(fields: KeyFields): void;
  onDelete(): unknown;
}

export function KeyRow({ uploadKey, readOnly, errors, onChange, onDelete }: KeyRowProps) {
  const messages = useWorkspaceMessages();
  const input = { readOnly, autoComplete: 'off', spellCheck: false };
  return (
    <tr>
      <td data-label={messages.name}>
        <CellInput
          {...input}
          error={errors.name}
          aria-label={messages.name}
          autoFocus={isUnsaved(uploadKey)}
          value={uploadKey.name}
          onChange={({ target }) => onChange({ name: target.value })}
        />
      </td>
      <td data-label={messages.key}>
        <KeyValue uploadKey={uploadKey} />
      </td>
      <td data-label={messages.path}>
        <CellInput
          {...input}
          error={errors.path}
          aria-label={messages.path}
          value={uploadKey.path}
          onChange={({ target }) => onChange({ path: target.value.replace(/^\/*/, '/') })}
        />
        {uploadKey.folderDeleted && (
          <p className="stw-key-orphaned stw-muted stw-small">
            <Badge tone="warning">{messages.folderDeleted}</Badge>
            <span>{messages.folderDeletedHint}</span>
          </p>
        )}
      </td>
      <td data-label={messages.allowedTypes}>
        <TypeSelect
          readOnly={readOnly}
          value={uploadKey.allowed}
          onChange={(allowed) => onChange({ allowed })}
        />
      </td>
      <td>{!readOnly && <KeyActions uploadKey={uploadKey} onDelete={onDelete} />}</td>
    </tr>
  );
}

function CellInput({ error, ...props }: InputProps & { error?: string }) {
  const id = useId();
  return (
    <>
      <Input {...props} aria-invalid={error ? true : undefined} aria-describedby={error && id} />
      {error && (
        <p id={id} className="stw-field-note" role="alert">
          {error}
        </p>
      )}
    </>
  );
}

function KeyValue({ uploadKey }: Pick<KeyRowProps, 'uploadKey'>) {
  const messages = useWorkspaceMessages();
  const format = useFormat();
  const copy = useCopy();
  const { key, used } = uploadKey;
  if (isUnsaved(uploadKey))
    return <span className="stw-muted stw-small">{messages.keyPending}</span>;

  return (
    <div className="stw-key-value">
      {key ? (
        <code className="stw-mono stw-truncate">{key}</code>
      ) : (
        <span className="stw-small">{messages.keyHidden}</span>
      )}
      <span className="stw-muted stw-small">{messages.keyUses(format.number(used))}</span>
      {key && (
        <IconButton
          size="small"
          label={messages.copyKey}
          icon={<Copy />}
          onClick={() => copy(key)}
        />
      )}
    </div>
  );
}

function KeyActions({ uploadKey, onDelete }: Pick<KeyRowProps, 'uploadKey' | 'onDelete'>) {
  const messages = useWorkspaceMessages();
  return (
    <div className="stw-record-actions">
      {!isUnsaved(uploadKey) && (
        <DialogTrigger
          button={(open) => (
            <IconButton
              size="small"
              label={messages.curlExample}
              icon={<SquareTerminal />}
              onClick={open}
            />
          )}
        >
          {(close) => <CurlDialog keyId={uploadKey.id} onClose={close} />}
        </DialogTrigger>
      )}
      <Confirm
        button={(open) => (
          <IconButton size="small" label={messages.deleteKey} icon={<Trash2 />} onClick={open} />
        )}
        title={messages.deleteKey}
        description={messages.deleteKeyQuestion}
        submitLabel={messages.delete}
        onSubmit={onDelete}
      />
    </div>
  );
}
