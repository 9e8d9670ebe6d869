import type { Entry } from '@stowage/api-client';
import { useDetailsMessages } from '../messages/use-details-messages';
import { Section } from './section';

/** A backend's own facts, as it gave them: a number may be an id, so none is formatted. */
export function MetadataList({ entry }: { entry: Entry }) {
  const messages = useDetailsMessages();
  return (
    <Section title={messages.metadata}>
      <dl className="stw-metadata stw-facts stw-small">
        {Object.entries(entry.metadata).map(([key, value]) => (
          <div key={key}>
            <dt className="stw-muted">{key}</dt>
            <dd>{String(value)}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
