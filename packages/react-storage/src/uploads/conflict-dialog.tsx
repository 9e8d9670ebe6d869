import type { ConflictQuestion } from '@stowage/api-client';
import { Button } from '@stowage/react-core';
import { Dialog } from '@stowage/react-core/dialog';
import { useLazyMessages } from '../messages/lazy-messages';

const MAX_LISTED = 5;

export default function ConflictDialog({
  paths,
  unchangeable,
  keepsVersions,
  onAnswer,
}: ConflictQuestion) {
  const messages = useLazyMessages();
  const canReplace = unchangeable.length < paths.length;
  const hint = keepsVersions ? messages.namesTakenVersionHint : messages.namesTakenHint;
  return (
    <Dialog
      title={messages.namesTaken(paths.length)}
      description={canReplace ? hint : messages.cannotReplace(paths.length)}
      onClose={() => onAnswer()}
      actions={
        <>
          <Button onClick={() => onAnswer('skip')}>{messages.skip}</Button>
          <Button
            variant={canReplace ? 'secondary' : 'primary'}
            onClick={() => onAnswer('keep-both')}
          >
            {messages.keepBoth}
          </Button>
          {canReplace && keepsVersions && (
            <Button variant="primary" onClick={() => onAnswer('version')}>
              {messages.newVersion}
            </Button>
          )}
          {canReplace && !keepsVersions && (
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
      {canReplace && unchangeable.length > 0 && (
        <p className="stw-muted">{messages.someKeptBeside(unchangeable.length)}</p>
      )}
    </Dialog>
  );
}
