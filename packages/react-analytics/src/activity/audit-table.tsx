import type { AuditEvent } from '@stowage/api-client';
import { useFormat } from '@stowage/react-core';
import { useActivityWords } from '@stowage/react-core/activity';
import { Badge, type BadgeProps } from '@stowage/react-core/controls';
import { useAnalyticsMessages } from '../messages';
import { useAuditWords } from './use-audit-words';

export function AuditTable({ events }: { events: readonly AuditEvent[] }) {
  const { activityWho } = useAnalyticsMessages();
  const shared = useActivityWords().messages;
  const { messages, nameOf, changesOf } = useAuditWords();
  const format = useFormat();
  return (
    <table className="stw-activity-table" aria-label={shared.activity}>
      <thead>
        <tr>
          <th scope="col">{messages.auditColumns.at}</th>
          <th scope="col">{activityWho}</th>
          <th scope="col">{messages.auditColumns.action}</th>
          <th scope="col">{messages.auditDetails}</th>
        </tr>
      </thead>
      <tbody>
        {events.map((event, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a row holds no state.
          <tr key={index}>
            <td className="stw-muted">
              <time dateTime={event.at.toISOString()}>{format.dateTime(event.at)}</time>
            </td>
            <td className="stw-truncate" title={event.subject}>
              {nameOf(event)}
            </td>
            <td>
              <Badge tone={toneOf(event)}>{messages.auditActions[event.action]}</Badge>
            </td>
            <td className="stw-audit-details">
              {event.targetName && (
                <p>
                  <bdi>{event.targetName}</bdi>
                </p>
              )}
              {changesOf(event).map((text) => (
                <p key={text} className="stw-muted">
                  {text}
                </p>
              ))}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function toneOf({ action }: AuditEvent): BadgeProps['tone'] {
  if (/(created|joined)$/.test(action)) return 'success';
  return /(revoked|removed|deleted|left)$/.test(action) ? 'warning' : 'neutral';
}
