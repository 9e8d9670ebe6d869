import { baseName } from '@stowage/api-client/rules';
import { cx } from 'class-variance-authority';
import { type ReactNode, useEffect, useRef } from 'react';
import { useStorageMessages } from '../messages';
import { useAskingUploads } from './use-asking-uploads';
import { useFileDrop } from './use-file-drop';
import { useFilePaste } from './use-file-paste';

interface FileIntakeProps {
  /** Where files go, unless they are dropped on an element with `data-drop-folder="/path"`. */
  folder: string;
  /** That folder's uuid. */
  parent?: string;
  /** The types that it takes, as for a file input. */
  accept?: readonly string[];
  disabled?: boolean;
  className?: string;
  children: ReactNode;
}

/** Uploads the files and folders that are dropped on it, or pasted while it has the focus. */
export function FileIntake({ folder, disabled, className, children }: FileIntakeProps) {
  const messages = useStorageMessages();
  const element = useRef<HTMLDivElement>(null);
  const { upload, question } = useAskingUploads();

  const destinationOf = (target: Element) => folderAround(target)?.dataset.dropFolder ?? folder;
  const { over, handlers } = useFileDrop((sources, on) => upload(sources, destinationOf(on)));

  const overFolder = over && folderAround(over);
  useEffect(() => {
    overFolder?.setAttribute('data-file-over', '');
    return () => overFolder?.removeAttribute('data-file-over');
  }, [overFolder]);

  useFilePaste(
    () => (disabled ? null : element.current),
    (sources) => upload(sources, folder),
  );

  return (
    <>
      <div ref={element} className={cx('stw-intake', className)} {...(!disabled && handlers)}>
        {children}
        {over && (
          <div className="stw-intake-overlay">
            <p className="stw-truncate">
              {messages.dropToUpload(baseName(destinationOf(over)) || messages.home)}
            </p>
          </div>
        )}
      </div>
      {question}
    </>
  );
}

function folderAround(target: Element): HTMLElement | null {
  return target.closest('[data-drop-folder]');
}
