import type { ConflictQuestion } from '@stowage/api-client';
import { Button } from '@stowage/react-core';
import { Dialog } from '@stowage/react-core/dialog';
import { useLazyMessages } from '../messages/lazy-messages';

const MAX_LISTED = 5;

export default function ConflictDialog({ paths, keepsVersions, onAnswer }: ConflictQuestion) {
  const messages = useLazyMessages();
  return (
    <Dialog
      title={messages.namesTaken(paths.length)}
      description={keepsVersions ? messages.namesTakenVersionHint : messages.namesTakenHint}
      onClose={() => onAnswer()}
      actions={
        <>
          <Button onClick={() => onAnswer('skip')}>{messages.skip}</Button>
          <Button onClick={() => onAnswer('keep-both')}>{messages.keepBoth}</Button>
          {keepsVersions ? (
            <Button variant="primary" onClick={() => onAnswer('version')}>
              {messages.newVersion}
            </Button>
          ) : (
            <Button variant="danger" onClick={() => onAnswer('replace')}>
              {messages.replace}
            </Button>
          )}
        </>
      }
    >
      <ul className="stw-taken-paths">
        {paths.slice(0, MAX_LISTED).map((path) => (
          <li key={path} className="stw-truncate" title={path}>
            {path}
          </li>
        ))}
        {paths.length > MAX_LISTED && (
          <li className="stw-muted">{messages.moreTaken(paths.length - MAX_LISTED)}</li>
        )}
      </ul>
    </Dialog>
  );
}
