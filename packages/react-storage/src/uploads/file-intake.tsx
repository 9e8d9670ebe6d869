import { baseName } from '@stowage/api-client/rules';
import { cx } from 'class-variance-authority';
import { type ReactNode, useEffect, useRef } from 'react';
import { useStorageMessages } from '../messages';
import { Questions } from './questions';
import { useFileDrop, useStrayDropGuard } from './use-file-drop';
import { useFilePaste } from './use-file-paste';
import { useAskingUpload } from './use-uploads';

interface FileIntakeProps {
  /** Where files go, unless they are dropped on an element with `data-drop-folder="/path"`. */
  folder: string;
  /** That folder's uuid. Such an element gives its own as `data-drop-uuid`. */
  parent?: string;
  /** The types that it takes, as for a file input. */
  accept?: readonly string[];
  disabled?: boolean;
  className?: string;
  children: ReactNode;
}

/** Uploads the files and folders that are dropped on it, or pasted while it has the focus. */
export function FileIntake({
  folder,
  parent,
  accept,
  disabled,
  className,
  children,
}: FileIntakeProps) {
  const messages = useStorageMessages();
  const element = useRef<HTMLDivElement>(null);
  const upload = useAskingUpload(accept);

  function destinationOf(target: Element) {
    const { dropFolder, dropUuid } = folderAround(target)?.dataset ?? {};
    return dropFolder ? { folder: dropFolder, parent: dropUuid } : { folder, parent };
  }
  const { over, handlers } = useFileDrop((sources, on) => upload(sources, destinationOf(on)));
  useStrayDropGuard(element, '.stw-card');

  const overFolder = over && folderAround(over);
  useEffect(() => {
    overFolder?.setAttribute('data-file-over', '');
    return () => overFolder?.removeAttribute('data-file-over');
  }, [overFolder]);

  useFilePaste(
    () => (disabled ? null : element.current),
    (sources) => upload(sources, { folder, parent }),
  );

  return (
    <>
      <div ref={element} className={cx('stw-intake', className)} {...(!disabled && handlers)}>
        {children}
        {over && (
          <div className="stw-intake-overlay">
            <p className="stw-truncate">
              {messages.dropToUpload(baseName(destinationOf(over).folder) || messages.home)}
            </p>
          </div>
        )}
      </div>
      <Questions />
    </>
  );
}

function folderAround(target: Element): HTMLElement | null {
  return target.closest('[data-drop-folder]');
}
