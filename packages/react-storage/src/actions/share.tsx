import { LoadFailure, lazyPart } from '@stowage/react-core';
import { onlyEntryOf } from '../model/target';
import type { RunContext } from '../tables/file-action';

const ShareDialog = lazyPart(() => import('../shares/share-dialog'), {
  failed: (retry, { onClose }) => <LoadFailure onRetry={retry} onCancel={onClose} />,
});

export function share(context: RunContext): void {
  const entry = onlyEntryOf(context);
  if (entry) void context.openDialog(({ close }) => <ShareDialog entry={entry} onClose={close} />);
}
