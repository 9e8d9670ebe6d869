import { lazyPart, useErrorText, useFormat } from '@stowage/react-core';
import { ProgressBar } from '@stowage/react-core/controls';
import { MoveDown, MoveUp, RotateCw, X } from 'lucide-react';
import { type RefObject, useState } from 'react';
import { useFieldListMessages } from '../messages/field-list-messages';
import { reasonOf } from '../uploads/failures';
import type { Draft } from './drafts';
import { FieldRow, RowButton } from './field-row';
import type { FileFieldProps } from './props';
import { useDraftUploads } from './use-draft-uploads';
import { useEntries } from './use-entries';
import type { Field } from './use-field';

const CropPanel = lazyPart(() => import('./crop-panel'));

interface FieldListProps {
  field: Field;
  options: FileFieldProps;
  /** Takes the focus from a button that goes away. */
  input: RefObject<HTMLInputElement | null>;
}

/** A field's files, and all that happens to them once they are chosen. */
export default function FieldList({ field, options, input }: FieldListProps) {
  const { ids, drafts, known, setIds, setDrafts } = field;
  const { disabled, crop } = options;
  const messages = useFieldListMessages();
  const errorText = useErrorText();
  const format = useFormat();
  const [news, announce] = useState('');
  const retry = useDraftUploads(field, options, announce);
  useEntries(field);
  const cropping = drafts.find(({ awaitsCrop }) => awaitsCrop);

  function replace({ key }: Draft, file?: File) {
    setDrafts((all) => all.flatMap((it) => (it.key !== key ? it : file ? { key, file } : [])));
    input.current?.focus();
  }

  function fileRow(id: string, at: number) {
    const { key = id, file, entry, isGone } = known.get(id) ?? {};
    // The server numbers a taken name, which would only puzzle whoever chose the file.
    const name = file?.name ?? entry?.name ?? messages.attachedFile;
    const size = entry?.size === undefined ? undefined : format.bytes(entry.size);

    function mover(to: number) {
      if (to < 0 || to >= ids.length) return { 'aria-disabled': true };
      const others = ids.filter((other) => other !== id);
      return {
        onClick() {
          setIds([...others.slice(0, to), id, ...others.slice(to)]);
          announce(messages.movedTo(name, to + 1, ids.length));
        },
      };
    }

    function remove() {
      setIds(ids.filter((other) => other !== id));
      announce(messages.attachmentRemoved(name));
      input.current?.focus();
    }

    return (
      <FieldRow
        key={key}
        {...{ name, file, entry }}
        status={size}
        error={isGone && messages.attachmentGone}
      >
        {ids.length > 1 && (
          <>
            <RowButton label={messages.moveEarlier(name)} icon={<MoveUp />} {...mover(at - 1)} />
            <RowButton label={messages.moveLater(name)} icon={<MoveDown />} {...mover(at + 1)} />
          </>
        )}
        <RowButton label={messages.removeAttachment(name)} icon={<X />} onClick={remove} />
      </FieldRow>
    );
  }

  function draftRow(draft: Draft) {
    const { key, file, item } = draft;
    const { name } = file;
    const error = item?.status === 'error' ? item.error : undefined;
    const progress = item?.isWaiting ? (
      messages.waitingForServer
    ) : (
      <ProgressBar label={name} value={(item?.loaded ?? 0) / file.size} />
    );

    function retryIt() {
      retry(draft);
      input.current?.focus();
    }

    return (
      <FieldRow
        key={key}
        {...{ name, file }}
        status={progress}
        error={error && reasonOf(error, messages, errorText)}
      >
        {error && error.code !== 'file_changed' && (
          <RowButton label={messages.retryUpload(name)} icon={<RotateCw />} onClick={retryIt} />
        )}
        <RowButton
          label={messages.removeAttachment(name)}
          icon={<X />}
          onClick={() => replace(draft)}
        />
      </FieldRow>
    );
  }

  // One array, so that a row keeps its element, and the focus, when its upload ends.
  const rows = [...ids.map(fileRow), ...drafts.filter((it) => it !== cropping).map(draftRow)];

  return (
    <fieldset className="stw-file-list" disabled={disabled}>
      {cropping && (
        <CropPanel
          key={cropping.key}
          file={cropping.file}
          accept={options.accept}
          aspect={crop?.aspect ?? 1}
          onDone={(file) => replace(cropping, file)}
        />
      )}
      {rows.length > 0 && <ul>{rows}</ul>}
      <p className="stw-unseen" role="status">
        {news}
      </p>
    </fieldset>
  );
}
