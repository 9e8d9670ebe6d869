import { useCdn, usePreload } from '@stowage/react-core';
import { useEffect } from 'react';
import { loadBodies } from '../../actions/load-bodies';
import { useRunner } from '../../actions/run-action';
import { useBrowser, useStore } from '../../context/store-context';
import { useInteractionMessages } from '../../messages/interaction-messages';
import { onWrite } from '../../queries/listings';
import { useLayoutEffect } from '../../ui/use-layout-effect';
import { preloadUploads } from '../../uploads/announcer';
import { Questions } from '../../uploads/questions';
import { Dialogs } from './dialogs';
import { Drops, type DropsProps } from './drops';
import { useKeepFresh } from './use-keep-fresh';

/** All that `Root` does after its first paint: it runs actions, takes drops and follows changes. */
export function RootInteraction(props: DropsProps) {
  const cdn = useCdn();
  const store = useStore();
  useLayoutEffect(() => store.hold({ isInteractive: true }), [store]);
  useRunner();
  useEffect(() => onWrite(cdn, store.getState().forgetUndo), [cdn, store]);
  useKeepFresh();
  usePreload(loadBodies);
  usePreload(preloadUploads);

  return (
    <>
      <Drops {...props} />
      <SelectionAnnouncer />
      <Dialogs />
      <Questions />
    </>
  );
}

function SelectionAnnouncer() {
  const messages = useInteractionMessages();
  const count = useBrowser((state) => state.count);
  return (
    <span className="stw-unseen" aria-live="polite">
      {count > 0 && messages.selectedItems(count)}
    </span>
  );
}
