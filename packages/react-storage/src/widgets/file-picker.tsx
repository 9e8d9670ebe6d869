import type { Entry, FileEntry } from '@stowage/api-client';
import { isOfType } from '@stowage/api-client/rules';
import * as Files from '@stowage/react-storage/parts';
import { useRef } from 'react';
import { type BrowsingProps, typesOf } from '../context/props';
import { useStorageMessages } from '../messages/storage-messages';
import { uuidsOf } from '../model/selection';
import { pickerActions } from './picker-actions';
import { PickerFooter, UploadSelector } from './picker-footer';
import { usePick } from './use-pick';

export interface FilePickerProps extends BrowsingProps {
  /** What can be chosen, as on a file input: `image/*,.pdf`, or a list. Any file by default. */
  accept?: string | readonly string[];
  /** Allows several files of one folder or search. */
  multiple?: boolean;
  /** Makes the chosen files public, so that each has a lasting `latestUrl`. Needs `files:publish`. */
  publish?: boolean;
  /** Called with the chosen files: one, unless `multiple`. */
  onPick: (files: FileEntry[]) => void;
  /** Adds a Cancel button, for a picker that stands in a dialog of yours. */
  onCancel?: () => void;
}

/** Lets the user choose stored files, or upload one to choose. It is safe inside a form. */
export function FilePicker({ publish, onPick, onCancel, ...props }: FilePickerProps) {
  const { title } = useStorageMessages();
  const types = typesOf(props.accept);
  const isSelectable = (entry: Entry) =>
    entry.kind === 'file' &&
    (entry.status === 'available' || (entry.status === 'pending' && !publish)) &&
    entry.can.includes(publish && entry.private ? 'files:publish' : 'files:read') &&
    (types.length === 0 || isOfType(entry, types));
  const { pick, isBusy } = usePick(onPick, publish);
  const uploaded = useRef<FileEntry[]>([]);
  const actions = pickerActions(pick, isSelectable, props.actions);

  return (
    <Files.Root
      {...props}
      multiple={props.multiple ?? false}
      actions={actions}
      isSelectable={isSelectable}
      onSelectionChange={(_, entries) => {
        uploaded.current = uploaded.current.filter((file) => uuidsOf(entries).includes(file.uuid));
      }}
    >
      <section className="stw-part stw-card stw-browser" aria-label={title}>
        <div className="stw-browser-heading">
          <Files.Title />
          <Files.Toolbar />
        </div>
        <div className="stw-browser-location">
          <Files.Breadcrumb />
          <Files.Search />
        </div>
        <div className="stw-browser-body">
          {props.showTree && <Files.Tree />}
          <Files.List selectionBar={false} />
        </div>
        <Files.UploadStatus />
        <Files.Quota />
        <PickerFooter publish={publish} isBusy={isBusy} onPick={pick} onCancel={onCancel} />
        <UploadSelector uploaded={uploaded} isSelectable={isSelectable} />
      </section>
    </Files.Root>
  );
}
