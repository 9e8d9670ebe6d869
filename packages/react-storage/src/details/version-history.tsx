import type { FileEntry } from '@stowage/api-client';
import { Button, IconButton, useCdn, useFeature, useFormat, useToast } from '@stowage/react-core';
import { Badge } from '@stowage/react-core/controls';
import { Download, Eye, History } from 'lucide-react';
import { useState } from 'react';
import { useDetailsMessages } from '../messages/use-details-messages';
import { atMostOnce } from '../queries/at-most-once';
import { refreshFiles } from '../queries/listings';
import { StatusBadge } from '../ui/status-badge';
import { Section } from './section';

const PAGE_SIZE = 20;

interface VersionHistoryProps {
  /** Newest first. */
  versions: FileEntry[];
  shown: FileEntry;
  canPromote: boolean;
  /** Each gives nothing where that can't be done. */
  openerOf(version: FileEntry): (() => void) | undefined;
  downloaderOf(version: FileEntry): (() => void) | undefined;
  onPromoted(): void;
}

export function VersionHistory({ versions, shown, canPromote, ...on }: VersionHistoryProps) {
  const cdn = useCdn();
  const messages = useDetailsMessages();
  const format = useFormat();
  const toast = useToast();
  const hasDates = useFeature('list');
  const [limit, setLimit] = useState(PAGE_SIZE);
  const [promoting, setPromoting] = useState<string>();

  async function promote({ uuid, version }: FileEntry) {
    setPromoting(uuid);
    const call = atMostOnce(cdn.client, `promote ${uuid}`, (options) =>
      cdn.client.files.promote(uuid, options),
    );
    const result = await toast.track(call, {
      success: messages.versionPromoted(version),
      error: messages.versionPromoteFailed(version),
    });
    await refreshFiles(cdn);
    if (result.ok) on.onPromoted();
    setPromoting(undefined);
  }

  return (
    <Section title={messages.versionHistory}>
      <ol className="stw-versions">
        {versions.slice(0, limit).map((file, index) => (
          <li key={file.uuid} aria-current={file.uuid === shown.uuid || undefined}>
            <div>
              <p className="stw-version-number">
                {messages.versionNumber(file.version)}
                {index === 0 && <Badge tone="accent">{messages.versionNewest}</Badge>}
                <StatusBadge file={file} />
              </p>
              <p className="stw-muted stw-small">
                {hasDates && `${format.dateTime(file.updatedAt)} · `}
                {format.bytes(file.size)}
              </p>
            </div>
            {canPromote && index > 0 && file.status === 'available' && (
              <IconButton
                size="small"
                label={messages.versionPromote(file.version)}
                icon={<History />}
                busy={promoting === file.uuid}
                onClick={() => promote(file)}
              />
            )}
            {on.openerOf(file) && (
              <IconButton
                size="small"
                label={messages.versionOpen(file.version)}
                icon={<Eye />}
                onClick={on.openerOf(file)}
              />
            )}
            {on.downloaderOf(file) && (
              <IconButton
                size="small"
                label={messages.versionDownload(file.version)}
                icon={<Download />}
                onClick={on.downloaderOf(file)}
              />
            )}
          </li>
        ))}
      </ol>
      {versions.length > limit && (
        <Button size="small" onClick={() => setLimit(limit + PAGE_SIZE)}>
          {messages.versionsOlder}
        </Button>
      )}
    </Section>
  );
}
