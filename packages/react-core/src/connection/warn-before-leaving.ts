import type { UploadQueue } from '@stowage/api-client';

/** Has the browser ask before the page closes, while a queue is busy. Returns a function that stops. */
export function warnBeforeLeaving({ isBusy, subscribe }: UploadQueue): () => void {
  const warn = (event: Event) => event.preventDefault();
  // A listener that is always there would keep the page out of Firefox's back-forward cache.
  const setWarning = (isOn: boolean) =>
    window[isOn ? 'addEventListener' : 'removeEventListener']('beforeunload', warn);

  setWarning(isBusy());
  const unsubscribe = subscribe(() => setWarning(isBusy()));
  return () => {
    unsubscribe();
    setWarning(false);
  };
}
