import {
  type BatchOptions,
  type LeftOutOffer,
  preloadClient,
  type UploadItem,
} from '@stowage/api-client';
import { type Cdn, type CoreMessages, type Format, refresh } from '@stowage/react-core';
import { interactionMessages } from '../messages/interaction-messages';
import { refreshFiles } from '../queries/listings';
import type { Toasting } from './announce';

type Announce = typeof import('./announce');

let loaded: Announce | undefined;

async function loadToasts(): Promise<Announce> {
  loaded ??= await import('./announce');
  return loaded;
}

/** Fetches the code of uploads, so that it is there for one that begins while the connection is cut. */
export const preloadUploads = () => Promise.all([loadToasts(), preloadClient()]);

interface Setting extends Toasting {
  cdn: Cdn;
  format: Format;
  core: CoreMessages;
}

/** The options of a batch that tell the user, the host and the listings how its uploads end. */
export function createAnnouncer({ cdn, format, core, ...toasting }: Setting) {
  const messages = toasting.translate('storage', interactionMessages);

  function withToasts(show: (toasts: Announce) => void) {
    if (!cdn.isCurrent()) return;
    if (loaded) return show(loaded);
    loadToasts().then(
      () => withToasts(show),
      () => toasting.toast.show({ type: 'error', title: core.loadFailed }),
    );
  }

  return {
    reasons: {
      typeNotAllowed: messages.typeNotAllowed,
      tooLarge: (maxBytes) => messages.fileTooLarge(format.bytes(maxBytes)),
      tooMany: messages.tooManyFiles,
      noRoom: messages.noRoom,
      unreadable: messages.unreadable,
      notLoaded: messages.uploaderUnavailable,
    },
    onSettled(items: readonly UploadItem[]) {
      if (!cdn.isCurrent()) return;
      for (const item of items) if (item.status === 'error') cdn.report(item.error);
      withToasts(({ announce }) => announce(toasting, items));
      void refreshFiles(cdn);
      void refresh(cdn, 'uploads');
    },
    onLeftOut: (offer: LeftOutOffer) =>
      withToasts(({ offerLeftOut }) => offerLeftOut(toasting, offer)),
  } satisfies BatchOptions;
}
