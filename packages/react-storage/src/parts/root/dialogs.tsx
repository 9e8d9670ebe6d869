import { ErrorBoundary } from '@stowage/react-core';
import { useEffect } from 'react';
import { type OpenDialog, useBrowser, useStore } from '../../context/store-context';

/** What actions have opened. One that throws is closed, and takes no other with it. */
export function Dialogs() {
  return useBrowser(({ dialogs }) => dialogs).map((dialog) => (
    <ErrorBoundary key={dialog.key} fallback={(error) => <Failed dialog={dialog} error={error} />}>
      <Drawn dialog={dialog} />
    </ErrorBoundary>
  ));
}

function Drawn({ dialog }: { dialog: OpenDialog }) {
  const { focusGrid } = useStore();
  // Where whatever opened the dialog is gone, the focus would be left on the page's body.
  useEffect(
    () => () => {
      if (document.activeElement === document.body) focusGrid();
    },
    [focusGrid],
  );
  return dialog.draw();
}

function Failed({ dialog, error }: { dialog: OpenDialog; error: Error }) {
  useEffect(() => dialog.onError(error), [dialog, error]);
  return null;
}
