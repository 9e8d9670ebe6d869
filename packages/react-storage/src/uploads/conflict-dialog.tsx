import type { ConflictQuestion } from '@stowage/api-client';
import { Button, useCdn } from '@stowage/react-core';
import { Dialog } from '@stowage/react-core/dialog';
import { useLazyMessages } from '../messages/lazy-messages';
import { labelledPath } from '../queries/labels';

const MAX_LISTED = 5;

export default function ConflictDialog({
  paths,
  unchangeable,
  keepsVersions,
  onAnswer,
}: ConflictQuestion) {
  const messages = useLazyMessages();
  const cdn = useCdn();
  const listed = paths.slice(0, MAX_LISTED).map((path) => [path, labelledPath(cdn, path)]);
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
        {listed.map(([path, text]) => (
          <li key={path} className="stw-truncate" title={text}>
            {text}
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
