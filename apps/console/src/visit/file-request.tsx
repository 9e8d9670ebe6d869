import type { FileEntry } from '@stowage/api-client';
import { SHARE_LIMITS } from '@stowage/api-client/rules';
import { Button, useActor, useCdn, useErrorText, useFormat } from '@stowage/react-core';
import { TextField } from '@stowage/react-core/controls';
import { useUploadListener, useUploads } from '@stowage/react-storage';
import * as Files from '@stowage/react-storage/parts';
import { CircleCheck } from 'lucide-react';
import { type FormEvent, type ReactNode, useRef, useState } from 'react';
import { messages } from './messages';

type Chosen = Parameters<Files.DropZoneProps['onFiles']>[0];

/** Files leave as soon as they are chosen. Without a name, they wait for one. */
export function FileRequest({ workspace, children }: { workspace: string; children: ReactNode }) {
  const { client } = useCdn();
  const errorText = useErrorText();
  const { add, progress } = useUploads();
  const accept = useActor().data?.limits.allowedTypes ?? undefined;
  const nameField = useRef<HTMLInputElement>(null);
  const [name, setName] = useState('');
  const [problem, setProblem] = useState<string>();
  const [waiting, setWaiting] = useState<Chosen>([]);
  const [receipt, setReceipt] = useState<ReceiptProps>();
  const sender = useRef('');

  useUploadListener((last) =>
    setReceipt((earlier) => ({ count: (earlier?.count ?? 0) + 1, sender: sender.current, last })),
  );

  async function send(more: Chosen) {
    const files = [...waiting, ...more];
    setWaiting([]);
    const named = name.trim() ? await client.shares.nameVisitor(name) : undefined;
    if (named?.ok) {
      sender.current = name.trim();
      setProblem(undefined);
      return void add(files);
    }
    setWaiting((since) => [...files, ...since]);
    setProblem(named ? errorText(named.error) : messages.nameNeeded);
    nameField.current?.focus();
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    if (waiting.length > 0) void send([]);
  }

  return (
    <>
      <div>
        <h1 className="page-heading">{messages.request}</h1>
        <p className="stw-muted">{messages.requestHint(workspace)}</p>
      </div>
      {children}
      <form className="visit-sender" onSubmit={submit}>
        <TextField
          ref={nameField}
          label={messages.yourName}
          autoComplete="name"
          maxLength={SHARE_LIMITS.visitorName}
          error={problem}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        {waiting.length > 0 && (
          <Button type="submit" variant="primary">
            {messages.send(waiting.length)}
          </Button>
        )}
      </form>
      <Files.DropZone accept={accept} onFiles={send} />
      <div role="status">
        {receipt && !progress.isRunning && <Receipt {...receipt} workspace={workspace} />}
      </div>
      <Files.UploadQueue />
    </>
  );
}

interface ReceiptProps {
  count: number;
  sender: string;
  last: FileEntry;
}

function Receipt({ count, sender, last, workspace }: ReceiptProps & { workspace: string }) {
  const format = useFormat();
  return (
    <div className="visit-receipt note note-success">
      <CircleCheck />
      <div>
        <p>{messages.received(count, workspace)}</p>
        <p>{messages.receipt(sender, format.dateTime(last.updatedAt))}</p>
      </div>
    </div>
  );
}
