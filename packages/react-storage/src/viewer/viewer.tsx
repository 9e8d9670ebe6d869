import type { FileEntry } from '@stowage/api-client';
import { Button, IconButton, useFormat } from '@stowage/react-core';
import { Dialog } from '@stowage/react-core/dialog';
import { ChevronLeft, ChevronRight, ZoomIn, ZoomOut } from 'lucide-react';
import { type CSSProperties, type KeyboardEvent, useState } from 'react';
import { useDetailsMessages } from '../messages/use-details-messages';
import { Preview, type PreviewSize } from '../previews/preview';
import type { OfferedAction } from '../tables/file-action';
import { mediaKindOf } from '../ui/media-kind';
import { useGestures } from './use-gestures';
import { useNeighbours } from './use-neighbours';
import { MAX_ZOOM, useZoom, ZOOM_STEP } from './use-zoom';

const FITTED: PreviewSize = {
  image: { w: 2560, h: 2560 },
  textBytes: 512 * 1024,
  pdf: 'view=FitH',
};
const ZOOMED: PreviewSize = { ...FITTED, image: { w: 6144, h: 6144 } };

/** How far an arrow moves over a zoomed picture, in pixels. */
const PANS: Record<string, number[]> = {
  ArrowLeft: [-80, 0],
  ArrowRight: [80, 0],
  ArrowUp: [0, -80],
  ArrowDown: [0, 80],
};

interface ViewerProps {
  file: FileEntry;
  /** The way to download a file, if there is one. */
  downloadOf(file: FileEntry): OfferedAction | undefined;
  onClose(): void;
}

/** One file at full size, with the way to the listing's others. Its neighbours load unseen. */
export default function Viewer({ file: first, downloadOf, onClose }: ViewerProps) {
  const messages = useDetailsMessages();
  const format = useFormat();
  const [chosen, setChosen] = useState(first);
  const [stage, setStage] = useState<HTMLElement | null>(null);
  const { previous, current, next } = useNeighbours(chosen);
  const kind = mediaKindOf(current) ?? 'text';
  // Players and the browser's PDF viewer have their own controls.
  const isZoomable = kind === 'image' || kind === 'text';
  const { zoom, zoomTo, reset } = useZoom(stage, isZoomable);
  const gestures = useGestures({ zoom, zoomTo, onSwipe: turn });
  const download = downloadOf(current);

  function turn(step: number) {
    const file = step > 0 ? next : previous;
    if (!file) return;
    // What had the focus may be about to go, and a film would play on unseen.
    if (stage?.contains(document.activeElement)) stage.focus();
    for (const player of stage?.querySelectorAll<HTMLMediaElement>('video, audio') ?? [])
      player.pause();
    setChosen(file);
    reset();
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || target instanceof HTMLMediaElement || !stage) return;
    const onward = getComputedStyle(stage).direction === 'rtl' ? -1 : 1;
    const step = { ArrowRight: onward, ArrowLeft: -onward }[key];
    const factor = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP, '0': 0 }[key];
    const [across, down] = PANS[key] ?? [];
    if (across !== undefined && kind === 'image' && zoom > 1) stage.scrollBy(across, down ?? 0);
    else if (step) turn(step);
    else if (factor !== undefined) zoomTo(zoom * factor);
    else return;
    event.preventDefault();
  }

  // A PDF's frame would take the focus, and load the whole file, so it waits for its turn.
  const slides = [previous, current, next].filter(
    (file) => file && (file === current || mediaKindOf(file) !== 'pdf'),
  ) as FileEntry[];

  return (
    // Keys bubble here through the dialog's portal, from its buttons as well as from the stage.
    // biome-ignore lint/a11y/noStaticElementInteractions: it is not drawn.
    <div hidden onKeyDown={onKeyDown}>
      <Dialog
        size="full"
        title={current.name}
        description={format.bytes(current.size)}
        onClose={onClose}
      >
        <section
          ref={setStage}
          className="stw-stage"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
          tabIndex={0}
          aria-label={messages.preview}
          data-kind={kind}
          data-state={zoom > 1 ? 'zoomed' : 'fitted'}
          style={{ '--stw-zoom': zoom } as CSSProperties}
          onDoubleClick={(event) => kind === 'image' && zoomTo(zoom > 1 ? 1 : 3, event)}
          {...gestures}
        >
          {slides.map((file) => (
            <div key={file.uuid + file.etag} className="stw-slide" hidden={file !== current}>
              <Preview file={file} size={file === current && zoom > 2 ? ZOOMED : FITTED} />
            </div>
          ))}
        </section>
        <div className="stw-viewer-controls" data-keep-clear>
          <IconButton
            label={messages.viewerPrevious}
            icon={<ChevronLeft />}
            aria-disabled={!previous}
            onClick={() => turn(-1)}
          />
          <IconButton
            label={messages.viewerNext}
            icon={<ChevronRight />}
            aria-disabled={!next}
            onClick={() => turn(1)}
          />
          {isZoomable && (
            <>
              <IconButton
                label={messages.zoomOut}
                icon={<ZoomOut />}
                aria-disabled={zoom === 1}
                onClick={() => zoomTo(zoom / ZOOM_STEP)}
              />
              <Button
                className="stw-figure"
                variant="ghost"
                title={messages.zoomToFit}
                onClick={() => zoomTo(1)}
              >
                {messages.percent(Math.round(100 * zoom))}
              </Button>
              <IconButton
                label={messages.zoomIn}
                icon={<ZoomIn />}
                aria-disabled={zoom === MAX_ZOOM}
                onClick={() => zoomTo(zoom * ZOOM_STEP)}
              />
            </>
          )}
          {download && (
            <IconButton label={download.label} icon={download.icon} onClick={download.run} />
          )}
        </div>
      </Dialog>
    </div>
  );
}
