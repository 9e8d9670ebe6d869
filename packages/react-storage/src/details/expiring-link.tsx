import type { FileEntry } from '@stowage/api-client';
import { Button, useCdn, useFormat, useToast } from '@stowage/react-core';
import { CopyBox, Select } from '@stowage/react-core/controls';
import { useState } from 'react';
import { useDetailsMessages } from '../messages/use-details-messages';
import { Section } from './section';

const HOUR = 3600;

interface ExpiringLinkProps {
  file: FileEntry;
  variantOf(url: string): string;
}

export function ExpiringLink({ file, variantOf }: ExpiringLinkProps) {
  const { client } = useCdn();
  const messages = useDetailsMessages();
  const format = useFormat();
  const toast = useToast();
  const [expiresIn, setExpiresIn] = useState(HOUR);
  const [link, setLink] = useState<{
    url: string;
    expiresAt: Date;
    expiresIn: number;
    etag: string;
  }>();
  const [isBusy, setBusy] = useState(false);

  const lifetimes = [
    { value: HOUR / 12, label: messages.linkMinutes(5) },
    { value: HOUR, label: messages.linkHours(1) },
    { value: 24 * HOUR, label: messages.linkHours(24) },
    { value: 7 * 24 * HOUR, label: messages.linkDays(7) },
    // Under a token, the server signs for an hour at most.
  ].filter(({ value }) => value <= HOUR || !client.options.getToken);

  async function create() {
    setBusy(true);
    const signed = await client.files.sign({ uuid: file.uuid, expiresIn });
    setBusy(false);
    if (signed.ok)
      setLink({
        url: signed.data,
        expiresIn,
        etag: file.etag,
        expiresAt: new Date(Date.now() + expiresIn * 1000),
      });
    else toast.fail(messages.linkFailed, signed);
  }

  return (
    <Section title={messages.linkExpiring}>
      <div className="stw-details-row">
        <Select
          aria-label={messages.linkLifetime}
          options={lifetimes}
          value={expiresIn}
          onChange={setExpiresIn}
        />
        <Button busy={isBusy} onClick={create}>
          {messages.linkCreate}
        </Button>
      </div>
      {link?.expiresIn === expiresIn && link.etag === file.etag && (
        <>
          <CopyBox label={messages.linkCopy} text={variantOf(link.url)} />
          <p className="stw-muted stw-small" role="status">
            {messages.linkWorksUntil(format.dateTime(link.expiresAt))}
          </p>
        </>
      )}
    </Section>
  );
}
