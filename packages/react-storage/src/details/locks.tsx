import type { Entry } from '@stowage/api-client';
import { Button, useCdn, useFormat, useToast } from '@stowage/react-core';
import { ShieldCheck } from 'lucide-react';
import { useState } from 'react';
import { useDetailsMessages } from '../messages/use-details-messages';
import { refreshFiles } from '../queries/listings';
import { lockOf } from '../ui/reasons';
import { KeepUntilDialog } from './keep-until-dialog';
import { Section } from './section';

/** An entry's lock, and for a caller with `files:lock` the means to set it. */
export function Locks({ entry, canChange }: { entry: Entry; canChange: boolean }) {
  const cdn = useCdn();
  const messages = useDetailsMessages();
  const toast = useToast();
  const [isBusy, setBusy] = useState(false);
  const [isAsking, setAsking] = useState(false);
  const lock = lockOf(entry, messages, useFormat());
  const state = lock ?? (entry.kind === 'folder' && entry.holdsLocks && messages.holdsLocks);
  if (!state && !canChange) return null;

  async function change(to: { locked: boolean } | { retainUntil: Date }) {
    const result = await cdn.client.files.lock({ id: entry.id, ...to });
    if (!result.ok) toast.fail(messages.lockFailed, result);
    await refreshFiles(cdn);
    return result.ok;
  }

  async function toggle() {
    setBusy(true);
    await change({ locked: !entry.locked });
    setBusy(false);
  }

  return (
    <Section title={messages.protection}>
      <p className="stw-access-state stw-muted stw-small" aria-live="polite">
        {state && <ShieldCheck />}
        {state || (entry.kind === 'file' ? messages.lockFileHint : messages.lockFolderHint)}
      </p>
      {canChange && (
        <div className="stw-details-row">
          <Button size="small" busy={isBusy} onClick={toggle}>
            {entry.locked ? messages.unlock : messages.lock}
          </Button>
          {entry.kind === 'file' && (
            <Button size="small" onClick={() => setAsking(true)}>
              {entry.retainUntil ? messages.keepLonger : messages.keepUntil}
            </Button>
          )}
        </div>
      )}
      {isAsking && (
        <KeepUntilDialog
          file={entry}
          onKeep={(retainUntil) => change({ retainUntil })}
          onClose={() => setAsking(false)}
        />
      )}
    </Section>
  );
}
