import { LoadFailure, lazyPart, useCdn } from '@stowage/react-core';
import { useEffect, useId } from 'react';
import { useUploadPrompts } from './use-upload-queue';

const ConflictDialog = lazyPart(() => import('./conflict-dialog'), {
  failed: (retry, { onAnswer }) => <LoadFailure onRetry={retry} onCancel={onAnswer} />,
});

/** Asks the uploads' questions, one at a time. Of several below a provider, the newest does. */
export function Questions() {
  const { addAsker } = useCdn().uploads;
  const { questions, askers } = useUploadPrompts();
  const id = useId();
  useEffect(() => addAsker(id), [addAsker, id]);

  const [first] = questions;
  if (!first || askers.at(-1) !== id) return null;
  return <ConflictDialog key={first.paths[0]} {...first} />;
}
