import type { FilePermission } from '@stowage/api-client';
import { lazyPart, useCdn } from '@stowage/react-core';
import { type DragEvent, type RefObject, useEffect, useState } from 'react';
import { useActions } from '../../actions/use-actions';
import { useStore } from '../../context/store-context';
import { useInteractionMessages } from '../../messages/interaction-messages';
import { NO_TARGET } from '../../model/target';
import { peekFolder } from '../../queries/folders';
import { namesAlong } from '../../queries/labels';
import { type Destination, isEnabled } from '../../tables/file-action';
import { type LendingProps, useLendHandlers } from '../../ui/use-lend-handlers';
import type { Source } from '../../uploads/source';
import { sourcesIn } from '../../uploads/use-file-drop';
import { useFilePaste } from '../../uploads/use-file-paste';

const DropLimits = /* @__PURE__ */ lazyPart(() => import('./drop-limits'), { failed: () => null });

/** Where a drag is held: over a folder's element, or with files anywhere else. */
interface Hover {
  element: HTMLElement | null;
  path: string;
  hasFiles: boolean;
}

export interface DropsProps extends LendingProps {
  area: RefObject<HTMLElement | null>;
}

/**
 * Runs `upload` for the files that are dropped or pasted in the area, and `move` for dragged rows. An
 * element with `data-drop-folder="/path"`, stands for a folder. If it knows them, it has its uuid in
 * `data-drop-uuid`, and its `canInside` in `data-drop-can`.
 */
export function Drops({ area, ...lending }: DropsProps) {
  const messages = useInteractionMessages();
  const cdn = useCdn();
  const store = useStore();
  const { find } = useActions();
  const [hover, setHover] = useState<Hover>();

  function uploadTo(destination = openFolder(), files?: Source[]) {
    return find('upload', { ...NO_TARGET, via: 'pointer', destination, files });
  }

  function openFolder(): Destination {
    const { folder, folderUuid, canInside } = store.getState();
    return { path: folder, uuid: folderUuid, canInside };
  }

  function folderOf({ dataset }: HTMLElement): Destination {
    const { dropFolder: path = '', dropUuid: uuid, dropCan } = dataset;
    const told = dropCan?.split(',') as FilePermission[] | undefined;
    return { path, uuid, canInside: told ?? peekFolder(cdn, path)?.canInside };
  }

  useFilePaste(
    () => uploadTo() && area.current,
    (files) => uploadTo(undefined, files)?.run(),
    messages,
  );

  useEffect(() => {
    hover?.element?.setAttribute('data-receiving', '');
    return () => hover?.element?.removeAttribute('data-receiving');
  }, [hover]);

  function onDrag(event: DragEvent) {
    const { type, dataTransfer } = event;
    const target = event.target as Element;
    const hasFiles = dataTransfer.types.includes('Files');
    const rows = store.drag.current;
    const hasRows = rows && dataTransfer.types.includes(rows.type);
    // React's events also come from portals, and a host's own drop zone may lie within.
    const isOurs =
      area.current?.contains(target) && !event.defaultPrevented && !target.matches('[type=file]');
    if (!isOurs || !(hasFiles || hasRows)) return setHover(undefined);

    const element = target.closest<HTMLElement>('[data-drop-folder]');
    const destination = element?.dataset.dropFolder ? folderOf(element) : undefined;
    const found = hasRows
      ? destination && find('move', { ...rows.target, via: 'pointer', destination })
      : uploadTo(destination, type === 'drop' ? sourcesIn(dataTransfer) : undefined);
    const action = isEnabled(found) ? found : undefined;

    // Refused files too, or the browser would leave the page to open them.
    if (action || hasFiles) event.preventDefault();
    if (hasFiles) dataTransfer.dropEffect = action ? 'copy' : 'none';
    if (type === 'drop') action?.run();
    if (type === 'drop' || !action) setHover(undefined);
    else if (hover?.element !== element)
      setHover({ element, hasFiles, path: (destination ?? openFolder()).path });
  }

  useLendHandlers(
    {
      onDragEnter: onDrag,
      onDragOver: onDrag,
      onDrop: onDrag,
      onDragLeave({ currentTarget, relatedTarget }) {
        if (!currentTarget.contains(relatedTarget as Node | null)) setHover(undefined);
      },
      // A drag can end unannounced, and the pointer is silent for as long as one lasts.
      onPointerMove: hover && (() => setHover(undefined)),
    },
    lending,
  );

  if (!hover?.hasFiles) return null;
  return (
    <div className="stw-drop-overlay" data-state={hover.element ? 'folder' : 'all'}>
      <p className="stw-truncate">
        {messages.dropToUpload(namesAlong(cdn, hover.path).at(-1) ?? messages.home)}
      </p>
      <DropLimits />
    </div>
  );
}
