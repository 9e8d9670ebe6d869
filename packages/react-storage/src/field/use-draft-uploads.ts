import type { ErrorCode, UploadItem } from '@stowage/api-client';
import { useConnection, useErrorText, useFormat, useLatest } from '@stowage/react-core';
import { useEffect, useRef } from 'react';
import { useFieldListMessages } from '../messages/field-list-messages';
import { createDraftUploads, type DraftUploads } from './draft-uploads';
import { copyOf, type Draft, type Refusal } from './drafts';
import type { FileFieldProps } from './props';
import type { Field } from './use-field';

/** Trying again would not help with these. */
const PAST_A_LIMIT: ErrorCode[] = ['type_not_allowed', 'too_large', 'quota_exceeded'];

/** Uploads a field's drafts, and moves each into its value. Returns the function that retries one. */
export function useDraftUploads(
  field: Field,
  options: FileFieldProps,
  announce: (news: string) => void,
): (draft: Draft) => void {
  const { drafts, setDrafts } = field;
  const { client, report } = useConnection();
  const messages = useFieldListMessages();
  const format = useFormat();
  const errorText = useErrorText();
  const uploads = useRef<DraftUploads>(undefined);
  const tooLarge = (limit: number) => messages.fileTooLarge(format.bytes(limit));

  useEffect(() => {
    uploads.current = createDraftUploads(client, (items) => {
      const byFile = new Map<Blob | undefined, UploadItem>(items.map((item) => [item.file, item]));
      setDrafts((all) => all.map((draft) => ({ ...draft, item: byFile.get(draft.file) })));
    });
    return uploads.current.stop;
  }, [client, setDrafts]);

  function refusalOf({ key, file, item, awaitsCrop }: Draft): Refusal | undefined {
    const { maxSize = Number.POSITIVE_INFINITY } = options;
    if (!awaitsCrop && file.size > maxSize)
      return { key, name: file.name, reason: tooLarge(maxSize) };
    if (item?.status !== 'error' || !PAST_A_LIMIT.includes(item.error.code)) return;
    return {
      key,
      name: file.name,
      reason: item.isRefused ? item.error.message : errorText(item.error),
    };
  }

  function send(ready: Draft[]) {
    uploads.current?.send(
      ready.map(({ file }) => file),
      {
        folder: options.folder,
        reasons: {
          typeNotAllowed: messages.typeNotAllowed,
          tooLarge,
          tooMany: () => messages.noRoomForUpload,
          noRoom: messages.noRoomForUpload,
          unreadable: messages.unreadable,
          notLoaded: messages.uploaderUnavailable,
        },
        onSettled(items) {
          for (const item of items) if (item.status === 'error') report(item.error);
        },
      },
    );
  }

  /** A file waits for those before it, so that the value has the order in which they were chosen. */
  function takeArrived(): Draft[] {
    const arrived: Draft[] = [];
    const ids: string[] = [];
    for (const draft of drafts) {
      const { key, file, item } = draft;
      if (item?.status === 'error') continue;
      if (item?.status !== 'success') break;
      // StrictMode runs an effect twice.
      if (!field.known.has(item.entry.id)) ids.push(item.entry.id);
      field.known.set(item.entry.id, { key, file, entry: item.entry });
      arrived.push(draft);
      announce(messages.uploaded(file.name));
    }
    if (ids.length > 0) field.setIds(options.multiple ? [...field.ids, ...ids] : ids);
    return arrived;
  }

  const advance = useLatest((current: Draft[]) => {
    const refused = current.filter(refusalOf);
    send(current.filter((draft) => !draft.awaitsCrop && !refused.includes(draft)));
    const ended = new Set([...refused, ...takeArrived()].map(({ key }) => key));
    if (ended.size === 0) return;
    setDrafts((all) => all.filter(({ key }) => !ended.has(key)));
    const refusals = refused.flatMap((draft) => refusalOf(draft) ?? []);
    field.setRefusals((all) => [...all.filter(({ key }) => !ended.has(key)), ...refusals]);
  });
  useEffect(() => advance.current(drafts), [advance, drafts]);

  return ({ key, file, item }) => {
    // The same upload again makes one file at most. One that never began starts afresh.
    if (item && !item.isRefused) void uploads.current?.retry(item.id);
    else setDrafts((all) => all.map((it) => (it.key === key ? { key, file: copyOf(file) } : it)));
  };
}
