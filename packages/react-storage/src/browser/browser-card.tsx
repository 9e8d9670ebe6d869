import { LoadFailure, lazyPart, usePreload } from '@stowage/react-core';
import type { ReactNode } from 'react';
import { Listing } from '../listing/listing';
import { useStorageMessages } from '../messages';
import { useRowDrop } from '../moving/use-row-drag';
import { FileIntake } from '../uploads/file-intake';
import { UploadStatus } from '../uploads/upload-status';
import { DetailsBox } from './details-box';
import { Heading } from './heading';
import { LocationBar } from './location-bar';
import { Quota } from './quota';
import { useBrowser } from './use-browser';

const loadOverlays = () => import('./overlays');
const loadSelectionBar = () => import('../selection/selection-bar');
const Overlays = lazyPart(loadOverlays, {
  failed: (retry, { onClose }) => <LoadFailure onRetry={retry} onCancel={onClose} />,
});
const SelectionBar = lazyPart(loadSelectionBar);

/** All that `FileBrowser` and `FilePicker` draw. */
export function BrowserCard({ footer }: { footer?: ReactNode }) {
  const messages = useStorageMessages();
  const browser = useBrowser();
  const { folder, selection, overlay, details, setOverlay } = browser;
  const dropHandlers = useRowDrop();
  // One overlay may open the next before it closes.
  const closeOverlay = () => setOverlay((open) => (open === overlay ? undefined : open));
  usePreload(loadOverlays);
  usePreload(loadSelectionBar);

  return (
    <section className="stw-card stw-browser-card" aria-label={messages.title} {...dropHandlers}>
      <Heading />
      <LocationBar />
      <div className="stw-browser-body">
        <FileIntake
          className="stw-browser-files"
          folder={folder}
          parent={browser.folderUuid}
          accept={browser.accept}
          disabled={!browser.allowed.add}
        >
          <Listing />
          {selection.target && !browser.isPicking && <SelectionBar target={selection.target} />}
        </FileIntake>
        {details && <DetailsBox entry={details} />}
      </div>
      {!browser.isReadOnly && <UploadStatus onShowQueue={() => setOverlay({ kind: 'upload' })} />}
      <Quota isShown={browser.showQuota} />
      {footer}
      <span className="stw-unseen" aria-live="polite">
        {selection.count > 0 && messages.selectedItems(selection.count)}
      </span>
      {overlay && <Overlays overlay={overlay} onClose={closeOverlay} />}
    </section>
  );
}
