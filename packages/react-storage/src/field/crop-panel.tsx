import { isOfType } from '@stowage/api-client/rules';
import { Button, useConnection, useCoreMessages } from '@stowage/react-core';
import { useObjectUrl } from '@stowage/react-core/browser';
import { type KeyboardEvent, useEffect, useId, useRef, useState } from 'react';
import Cropper, { type Area } from 'react-easy-crop';
import { useFieldListMessages } from '../messages/field-list-messages';
import { cropPhoto, type Format, formatFor } from './crop-photo';
import { typesIn } from './drafts';

const MAX_ZOOM = 5;

/** In place of the cropper's own `<style>`, which a host's security policy may forbid. */
const STYLE = {
  containerStyle: {
    position: 'relative',
    height: 280,
    overflow: 'hidden',
    borderRadius: 'var(--stw-radius)',
    background: '#18181b',
    cursor: 'move',
    touchAction: 'none',
    userSelect: 'none',
  },
  mediaStyle: {
    position: 'absolute',
    inset: 0,
    maxWidth: '100%',
    maxHeight: '100%',
    margin: 'auto',
  },
  cropAreaStyle: {
    position: 'absolute',
    top: '50%',
    left: '50%',
    translate: '-50% -50%',
    border: '1px solid #fff',
    boxShadow: '0 0 0 9999px rgb(0 0 0 / 0.55)',
    outlineOffset: -3,
  },
} as const;

interface CropPanelProps {
  file: File;
  aspect: number;
  accept?: string;
  /** Called with what to upload, or with nothing for Cancel. */
  onDone(file?: File): void;
}

/** Has a photo cropped in place. It is no dialog, so it also works within a host's own. */
export default function CropPanel({ file, aspect, accept, onDone }: CropPanelProps) {
  const messages = useFieldListMessages();
  const { cancel } = useCoreMessages();
  const { client } = useConnection();
  const url = useObjectUrl(file);
  const hintId = useId();
  const panel = useRef<HTMLFieldSetElement>(null);
  const [offset, setOffset] = useState({ x: 0, y: 0 });
  const [zoom, setZoom] = useState(1);
  const [area, setArea] = useState<Area>();
  const [state, setState] = useState<'cutting' | 'failed'>();
  const hasFailed = state === 'failed';
  const isReady = area !== undefined;
  const format = useRef<Promise<Format | undefined>>(undefined);

  useEffect(() => {
    format.current = client.actor().then((actor) => {
      // Should the limits be unknown, the upload tells why.
      const lists = [typesIn(accept), actor.ok ? actor.data.limits.allowedTypes : null];
      const found = formatFor(file, (it) =>
        lists.every((types) => !types?.length || isOfType(it, types)),
      );
      if (!found) setState('failed');
      return found;
    });
  }, [client, file, accept]);

  useEffect(() => {
    if (!isReady && !hasFailed) return;
    panel.current?.querySelector<HTMLElement>('[tabindex], button')?.focus();
  }, [isReady, hasFailed]);

  function finish() {
    const image = panel.current?.querySelector('img');
    if (!image || !area || state) return;
    setState('cutting');
    format.current
      ?.then((found) => found && cropPhoto(file, image, area, found))
      .then(
        (cropped) => cropped && panel.current && onDone(cropped),
        () => setState('failed'),
      );
  }

  function onKeyDown(event: KeyboardEvent) {
    const isOnButton = event.target instanceof HTMLButtonElement;
    if (event.key === 'Escape') onDone();
    else if (event.key === 'Enter' && !isOnButton) finish();
    else return;
    // Neither key is for the host's form or dialog.
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <fieldset
      ref={panel}
      className="stw-crop"
      aria-label={messages.cropTitle(file.name)}
      onKeyDown={onKeyDown}
    >
      {url && !hasFailed && (
        <Cropper
          {...{ aspect, zoom }}
          image={url}
          crop={offset}
          maxZoom={MAX_ZOOM}
          keyboardStep={8}
          zoomWithScroll={false}
          disableAutomaticStylesInjection
          style={STYLE}
          cropperProps={{
            role: 'application',
            'aria-label': file.name,
            'aria-describedby': hintId,
          }}
          mediaProps={{ onError: () => setState('failed') }}
          onCropChange={setOffset}
          onZoomChange={setZoom}
          onCropAreaChange={(_, pixels) => setArea(pixels)}
        />
      )}
      <p id={hintId} className="stw-field-note" role={hasFailed ? 'alert' : undefined}>
        {hasFailed ? messages.cropFailed : messages.cropHint}
      </p>
      <footer>
        {!hasFailed && (
          <input
            type="range"
            aria-label={messages.cropZoom}
            min={1}
            max={MAX_ZOOM}
            step={0.1}
            value={zoom}
            onChange={(event) => {
              // The host's form has not changed.
              event.stopPropagation();
              setZoom(event.target.valueAsNumber);
            }}
          />
        )}
        <Button onClick={() => onDone()}>{cancel}</Button>
        <Button
          variant="primary"
          busy={state === 'cutting'}
          onClick={hasFailed ? () => onDone(file) : finish}
        >
          {hasFailed ? messages.uploadUncropped : messages.crop}
        </Button>
      </footer>
    </fieldset>
  );
}
