import { type LeftOutOffer, preloadClient, type UploadItem } from '@stowage/api-client';
import {
  refresh,
  useCdn,
  useCoreMessages,
  useErrorText,
  usePreload,
  useToast,
  useTranslate,
} from '@stowage/react-core';
import { useMemo } from 'react';
import { refreshFiles } from '../queries/listings';
import type { Announcer } from './announce';

type Toasting = typeof import('./announce');

let loaded: Toasting | undefined;

async function loadToasts(): Promise<Toasting> {
  loaded ??= await import('./announce');
  return loaded;
}

const preload = () => Promise.all([loadToasts(), preloadClient()]);

/** Tells the user, the host and the listings how uploads end. It outlives the calling component. */
export function useAnnouncer() {
  const cdn = useCdn();
  const toast = useToast();
  const translate = useTranslate();
  const errorText = useErrorText();
  const { loadFailed } = useCoreMessages();
  // So that it is there for an upload that begins while the connection is cut.
  usePreload(preload);

  return useMemo(() => {
    const announcer: Announcer = { toast, translate, errorText };

    function withToasts(show: (toasts: Toasting) => void) {
      if (!cdn.isCurrent()) return;
      if (loaded) return show(loaded);
      loadToasts().then(
        () => withToasts(show),
        () => toast.show({ type: 'error', title: loadFailed }),
      );
    }

    return {
      onSettled(items: readonly UploadItem[]) {
        if (!cdn.isCurrent()) return;
        for (const item of items) if (item.status === 'error') cdn.report(item.error);
        withToasts(({ announce }) => announce(announcer, items));
        void refreshFiles(cdn);
        void refresh(cdn, 'uploads');
      },
      onLeftOut: (offer: LeftOutOffer) =>
        withToasts(({ offerLeftOut }) => offerLeftOut(announcer, offer)),
    };
  }, [cdn, toast, translate, errorText, loadFailed]);
}
