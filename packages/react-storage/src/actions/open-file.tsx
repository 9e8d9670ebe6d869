import { LoadFailure, lazyPart } from '@stowage/react-core';
import { onlyEntryOf, takesAllVersions } from '../model/target';
import type { RunContext } from '../tables/file-action';

const EditorDialog = lazyPart(() => import('../editor/editor-dialog'), {
  failed: (retry, { onClose }) => <LoadFailure onRetry={retry} onCancel={onClose} />,
});

const Viewer = lazyPart(() => import('../viewer/viewer'), {
  failed: (retry, { onClose }) => <LoadFailure onRetry={retry} onCancel={onClose} />,
});

export function edit(context: RunContext): void {
  const file = onlyEntryOf(context);
  if (file?.kind !== 'file') return;
  void context.openDialog(({ close }) => (
    <EditorDialog
      file={file}
      newest={takesAllVersions(context)}
      readOnly={!context.can('files:write')}
      downloadOf={(opened) => context.actionFor('download', opened)}
      onClose={close}
    />
  ));
}

export function preview(context: RunContext): void {
  const file = onlyEntryOf(context);
  if (file?.kind !== 'file') return;
  void context.openDialog(({ close }) => (
    <Viewer
      file={file}
      downloadOf={(shown) => context.actionFor('download', shown)}
      onClose={close}
    />
  ));
}
