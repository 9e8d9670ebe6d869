import type { Entry, FileEntry } from '@stowage/api-client';
import { isOfType, parentPath } from '@stowage/api-client/rules';
import { Button, useCoreMessages, Widget } from '@stowage/react-core';
import { cx } from 'class-variance-authority';
import { useRef } from 'react';
import { BrowserCard } from '../browser/browser-card';
import type { BrowsingProps } from '../browser/props';
import { BrowserContext, useBrowserState } from '../browser/use-browser';
import { useStorageMessages } from '../messages';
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
export function FilePicker({ className, style, ...props }: FilePickerProps) {
  return (
    <Widget className={cx('stw-browser', className)} style={style}>
      <Picker {...props} />
    </Widget>
  );
}

function Picker({ accept = [], multiple = false, onCancel, ...props }: FilePickerProps) {
  const core = useCoreMessages();
  const messages = useStorageMessages();
  const { pick, isBusy } = usePick(props.onPick, props.publish);

  const types = (typeof accept === 'string' ? accept.split(',') : accept)
    .map((type) => type.trim())
    .filter(Boolean);
  const accepts = (entry: Entry) =>
    entry.kind === 'file' && (types.length === 0 || isOfType(entry, types));
  const uploaded = useRef<FileEntry[]>([]);
  const onSelectionChange = (_: unknown, entries: Entry[]) => {
    uploaded.current = uploaded.current.filter((file) =>
      entries.some(({ uuid }) => uuid === file.uuid),
    );
  };
  const browser = useBrowserState(
    { ...props, onOpen, onUpload, onSelectionChange },
    { multiple, accepts, types },
  );
  const selected = browser.selection.target?.selection;
  const uuids = selected && 'uuids' in selected ? selected.uuids : [];

  /** What the user has just uploaded is what they came to choose. */
  function onUpload(file: FileEntry) {
    props.onUpload?.(file);
    if (!accepts(file) || parentPath(file.path) !== browser.scope.path) return;
    uploaded.current = [...uploaded.current, file];
    browser.selection.replace(uploaded.current);
  }

  function onOpen(file: FileEntry) {
    if (accepts(file)) void pick(uuids.includes(file.uuid) ? uuids : [file.uuid]);
  }

  const footer = (
    <div className="stw-picker-footer" data-keep-clear>
      <span className="stw-muted stw-small">{props.publish && messages.pickPublishes}</span>
      {onCancel && <Button onClick={() => onCancel()}>{core.cancel}</Button>}
      <Button
        variant="primary"
        disabled={uuids.length === 0}
        busy={isBusy}
        onClick={() => pick(uuids)}
      >
        {messages.choose(uuids.length)}
      </Button>
    </div>
  );
  return (
    <BrowserContext.Provider value={browser}>
      <BrowserCard footer={footer} />
    </BrowserContext.Provider>
  );
}
