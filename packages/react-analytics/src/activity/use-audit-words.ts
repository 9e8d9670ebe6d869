import type { AuditEvent } from '@stowage/api-client';
import { useFormat, useMessages } from '@stowage/react-core';
import { useActivityWords } from '@stowage/react-core/activity';
import { auditMessages } from './audit-messages';

type Value = AuditEvent['changes'][number]['to'];

const english = () => auditMessages;

export function useAuditWords() {
  const messages = useMessages('analytics', english);
  const { nameOf } = useActivityWords();
  const format = useFormat();
  const labels: Partial<Record<string, string>> = messages.auditFields;

  function textOf(field: string, value: Value): string {
    const { on, off, unset } = messages.auditValues;
    if (typeof value === 'boolean') return value ? on : off;
    if (typeof value === 'number') return format.number(value);
    if (!value) return unset;
    return field === 'expiresAt'
      ? format.dateTime(new Date(value))
      : value.replace(/,(?! )/g, ', ');
  }

  return {
    messages,
    nameOf(event: AuditEvent): string {
      if (event.via === 'operator') return messages.auditByOperator;
      return event.via === 'token' ? messages.auditByToken(event.subject) : nameOf(event);
    },
    changesOf({ changes }: AuditEvent): string[] {
      return changes.map(({ field, from, to }) => {
        const label = labels[field] ?? field;
        if (to === undefined) return messages.auditChanged(label);
        if (from === undefined) return messages.auditSetTo(label, textOf(field, to));
        return messages.auditChangedTo(label, textOf(field, from), textOf(field, to));
      });
    },
  };
}
