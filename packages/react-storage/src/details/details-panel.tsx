import type { Entry, FileEntry } from '@stowage/api-client';
import { can } from '@stowage/api-client/rules';
import { ErrorState, IconButton, useActor, useCoreMessages, useFeature } from '@stowage/react-core';
import { X } from 'lucide-react';
import { useRef } from 'react';
import { EntryIcon } from '../listing/entry-icon';
import { AccessChoice } from './access-choice';
import { Facts } from './facts';
import { Links } from './links';
import { mediaKindOf } from './media-kind';
import { Preview } from './preview';
import { useDetails } from './use-details';
import { useDetailsMessages } from './use-details-messages';
import { VersionHistory } from './version-history';

export interface DetailsPanelProps {
  /** The file or folder as it was listed. The panel keeps it fresh. */
  entry: Entry;
  /** Leaves out whatever changes something, as the caller's permissions also may. */
  readOnly?: boolean;
  /** Called when the user opens a version from the history that the preview can't show whole. */
  onOpenVersion(file: FileEntry): void;
  onClose(): void;
}

/** Everything about one file or folder. It fills the box that it is given, and scrolls. */
export default function DetailsPanel(props: DetailsPanelProps) {
  return <Details key={props.entry.uuid} {...props} />;
}

function Details({ entry: listed, readOnly, onOpenVersion, onClose }: DetailsPanelProps) {
  const messages = useDetailsMessages();
  const { close } = useCoreMessages();
  const { data: actor } = useActor();
  const { entry, versions, error, refetch, show, showNewest } = useDetails(listed);
  const [hasAccess, canPromote] = [useFeature('access'), useFeature('versions')];
  const panel = useRef<HTMLElement>(null);

  const may = (permission: 'files:write' | 'files:publish') =>
    !readOnly && !!actor && can(actor, permission);
  const isGone = error?.status === 404 || (entry.kind === 'file' && entry.url === null);
  const isLive = !isGone && !error;
  const file = isLive && entry.kind === 'file' ? entry : undefined;

  function showInPreview(version: FileEntry) {
    show(version);
    panel.current?.scrollTo({ top: 0 });
  }

  return (
    <aside ref={panel} className="stw-details" aria-label={messages.details}>
      <div className="stw-details-heading">
        <EntryIcon entry={entry} />
        <h3>{entry.name}</h3>
        <IconButton size="small" label={close} icon={<X />} onClick={() => onClose()} />
      </div>
      {file && <Preview key={file.uuid + file.etag} file={file} />}
      <Facts
        entry={entry}
        versionCount={(file && versions?.length) ?? 0}
        onShowVersions={() =>
          panel.current?.querySelector<HTMLElement>('.stw-versions button')?.focus()
        }
      />
      {isGone && <p className="stw-details-section stw-muted">{messages.detailsGone}</p>}
      {error && !isGone && <ErrorState error={error} onRetry={refetch} />}
      {file && hasAccess && <Links key={file.uuid} file={file} />}
      {isLive && hasAccess && <AccessChoice entry={entry} canChange={may('files:publish')} />}
      {file && versions && (
        <VersionHistory
          versions={versions}
          shown={file}
          canPromote={Boolean(canPromote && may('files:write') && actor?.versions)}
          onOpen={mediaKindOf(file) ? showInPreview : onOpenVersion}
          onPromoted={showNewest}
        />
      )}
    </aside>
  );
}
