import type { Entry } from '@stowage/api-client';
import { ErrorState, IconButton, useCoreMessages } from '@stowage/react-core';
import { X } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { useBrowser } from '../context/store-context';
import { useDetailsMessages } from '../messages/use-details-messages';
import { nameOf } from '../model/names';
import type { DetailsContext, DetailsSection } from '../tables/details-section';
import { shape } from '../tables/shaping';
import { EntryIcon } from '../ui/entry-icon';
import { Guarded } from '../ui/guarded';
import { useBuiltInSections } from './built-in-sections';
import { Section } from './section';
import { useDetails } from './use-details';

interface DetailsPanelProps {
  /** The file or folder as it was listed. The panel keeps it fresh. */
  entry: Entry;
  /** One more section, after those of the table. */
  extra?(entry: Entry): ReactNode;
  onClose(): void;
}

/** Everything about one file or folder. It fills the box that it is given, and scrolls. */
export default function DetailsPanel(props: DetailsPanelProps) {
  const { id, uuid } = props.entry;
  // A stacked row stays the same row through each new version.
  return <Details key={useBrowser(({ stacked }) => (stacked ? id : uuid))} {...props} />;
}

function Details({ entry: listed, extra, onClose }: DetailsPanelProps) {
  const messages = useDetailsMessages();
  const { close } = useCoreMessages();
  const { entry, versions, error, refetch, show, showNewest } = useDetails(listed);
  const panel = useRef<HTMLElement>(null);
  const builtIn = useBuiltInSections(panel);
  const sections = shape(
    'details',
    builtIn,
    useBrowser(({ options }) => options.details),
  );

  const isGone = error?.status === 404 || isTrashed(entry);
  const context: DetailsContext = {
    isLive: !isGone && !error,
    versions,
    showVersion: (version) => (version ? show(version) : showNewest()),
  };

  function draw({ title, when, content }: Omit<DetailsSection, 'id'>) {
    if (when && !when(entry, context)) return null;
    const drawn = <Guarded failure={messages.drawFailed} draw={() => content(entry, context)} />;
    if (builtIn.some((section) => section.content === content)) return drawn;
    return (
      <Section title={title}>
        <div className="stw-host">{drawn}</div>
      </Section>
    );
  }

  return (
    <aside ref={panel} className="stw-details" aria-label={messages.details}>
      <div className="stw-details-heading">
        <EntryIcon entry={entry} />
        <h3>
          <bdi>{nameOf(entry)}</bdi>
        </h3>
        <IconButton size="small" label={close} icon={<X />} onClick={() => onClose()} />
      </div>
      {isGone && <p className="stw-details-section stw-muted">{messages.detailsGone}</p>}
      {error && !isGone && <ErrorState error={error} onRetry={refetch} />}
      {sections.map((section) => (
        <Guarded key={section.id} failure={messages.drawFailed} draw={() => draw(section)} />
      ))}
      {extra && draw({ content: extra })}
    </aside>
  );
}

/** Review is the one other reason for a file to have no URL. */
function isTrashed(entry: Entry): boolean {
  if (entry.kind === 'folder' || entry.url) return false;
  return entry.status === 'available' || entry.can.includes('files:review');
}
