import type { Entry, FileEntry, Result } from '@stowage/api-client';
import { isOfType } from '@stowage/api-client/rules';
import { Button, useCdn, useCoreMessages, useToast, Widget } from '@stowage/react-core';
import { cx } from 'class-variance-authority';
import { useEffect, useRef, useState } from 'react';
import { BrowserCard } from '../browser/browser-card';
import type { BrowsingProps } from '../browser/props';
import { BrowserContext, useBrowserState } from '../browser/use-browser';
import { refreshFiles } from '../listing/queries';
import { useStorageMessages } from '../messages';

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
  const { pick, isBusy } = usePick(props);

  const types = (typeof accept === 'string' ? accept.split(',') : accept).filter(Boolean);
  const accepts = (entry: Entry) =>
    entry.kind === 'file' && (types.length === 0 || isOfType(entry, types));
  const browser = useBrowserState({ ...props, onOpen }, { multiple, accepts });
  const selected = browser.selection.target?.selection;
  const uuids = selected && 'uuids' in selected ? selected.uuids : [];

  function onOpen(file: FileEntry) {
    if (accepts(file)) void pick(uuids.includes(file.uuid) ? uuids : [file.uuid]);
  }

  const footer = (
    <div className="stw-picker-footer">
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

function usePick({ publish, onPick }: Pick<FilePickerProps, 'publish' | 'onPick'>) {
  const cdn = useCdn();
  const messages = useStorageMessages();
  const toast = useToast();
  const [isBusy, setBusy] = useState(false);

  // A pick that outlives its widget may be for a customer whom the host has left.
  const isMounted = useRef(false);
  useEffect(() => {
    isMounted.current = true;
    return () => {
      isMounted.current = false;
    };
  }, []);

  /** Looks a file up again, so that the host is given URLs with their whole life ahead. */
  async function prepare(uuid: string): Promise<Result<Entry>> {
    const found = await cdn.client.files.get({ uuid });
    if (!found.ok || !publish || !found.data.private) return found;
    return cdn.client.files.setAccess({ path: found.data.path, access: 'public' });
  }

  async function pick(uuids: readonly string[]) {
    if (isBusy) return;
    setBusy(true);
    const files: FileEntry[] = [];
    for (const uuid of uuids) {
      const result = await prepare(uuid);
      if (!result.ok) {
        toast.fail(messages.pickFailed, result);
        break;
      }
      files.push(result.data as FileEntry);
    }
    setBusy(false);
    if (publish) void refreshFiles(cdn);
    if (isMounted.current && files.length === uuids.length) onPick(files);
  }

  return { pick, isBusy };
}
