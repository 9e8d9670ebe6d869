import type { WebhookEventType } from '@stowage/api-client';
import { WEBHOOK_EVENTS } from '@stowage/api-client/rules';
import { Checkbox } from '@stowage/react-core';
import { Segmented } from '@stowage/react-core/controls';
import { useId } from 'react';
import { useWorkspaceMessages } from '../messages/use-messages';

interface EventPickerProps {
  /** Null for all of them. */
  events: WebhookEventType[] | null;
  onChange(events: WebhookEventType[] | null): void;
}

export function EventPicker({ events, onChange }: EventPickerProps) {
  const messages = useWorkspaceMessages();
  const id = useId();

  function choose(changed: WebhookEventType, isChosen: boolean) {
    onChange(
      WEBHOOK_EVENTS.filter((type) => (type === changed ? isChosen : events?.includes(type))),
    );
  }

  return (
    <div className="stw-event-picker">
      <Segmented
        label={messages.webhookEvents}
        options={[
          { label: messages.allEvents, value: true },
          { label: messages.chosenEvents, value: false },
        ]}
        value={events === null}
        onChange={(isAll) => onChange(isAll ? null : ['file.created'])}
      />
      {events && (
        <fieldset className="stw-event-types" aria-label={messages.chosenEvents}>
          {['file.', 'folder.'].map((kind) => (
            <div key={kind}>
              {WEBHOOK_EVENTS.filter((type) => type.startsWith(kind)).map((type) => (
                <label key={type} htmlFor={id + type}>
                  <Checkbox
                    id={id + type}
                    checked={events.includes(type)}
                    onChange={({ target }) => choose(type, target.checked)}
                  />
                  <code className="stw-mono">{type}</code>
                </label>
              ))}
            </div>
          ))}
        </fieldset>
      )}
    </div>
  );
}
