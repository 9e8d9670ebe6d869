import type { Entry } from '@stowage/api-client';
import { Button, Checkbox } from '@stowage/react-core';
import { Dialog } from '@stowage/react-core/dialog';
import { useState } from 'react';
import { useLazyMessages } from '../messages/lazy-messages';
import { nameOf } from '../model/names';
import type { DialogControls, RunContext } from '../tables/file-action';

export type IfTaken = 'skip' | 'keep-both' | 'version';

export interface Answer {
  ifTaken: IfTaken;
  isForAll: boolean;
}

interface Question {
  /** Left out when the question is about any that turn out to be taken. */
  entry?: Entry;
  /** How many are still to be answered, with this one. */
  left: number;
  /** What has the name can't be replaced. */
  isUnchangeable?: boolean;
}

export function askIfTaken({ openDialog }: RunContext, question: Question) {
  return openDialog<Answer>(({ close }) => <TakenDialog {...question} close={close} />);
}

function TakenDialog({ entry, left, isUnchangeable, close }: Question & DialogControls<Answer>) {
  const messages = useLazyMessages();
  const [isForAll, setIsForAll] = useState(false);
  const answering = (ifTaken: IfTaken) => () => close({ ifTaken, isForAll });
  const hints = { file: messages.replaceFileHint, folder: messages.replaceFolderHint };
  const hint = entry ? hints[entry.kind] : `${hints.file} ${hints.folder}`;
  return (
    <Dialog
      title={entry ? messages.nameTaken(nameOf(entry)) : messages.namesMayBeTaken}
      description={isUnchangeable ? messages.cannotReplace(1) : hint}
      onClose={() => close()}
      actions={
        <>
          <Button onClick={answering('skip')}>{messages.skip}</Button>
          <Button onClick={answering('keep-both')}>{messages.keepBoth}</Button>
          {!isUnchangeable && (
            <Button variant="primary" onClick={answering('version')}>
              {messages.replace}
            </Button>
          )}
        </>
      }
    >
      {entry && left > 1 && (
        // biome-ignore lint/a11y/noLabelWithoutControl: Checkbox is an input.
        <label className="stw-for-all">
          <Checkbox checked={isForAll} onChange={(event) => setIsForAll(event.target.checked)} />
          {messages.forAll(left)}
        </label>
      )}
    </Dialog>
  );
}
