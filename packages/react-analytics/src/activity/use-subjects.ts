import type { Activity } from '@stowage/api-client';
import { can } from '@stowage/api-client/rules';
import { useActor, useCdnQuery } from '@stowage/react-core';
import { useActivityWords } from '@stowage/react-core/activity';
import type { Option } from '@stowage/react-core/controls';
import { useState } from 'react';

/** Whom the viewer can filter by: the members, whoever has been in the rows, and the one chosen. */
export function useSubjects(
  rows: readonly Pick<Activity, 'subject' | 'subjectName'>[],
  chosen?: string,
): Option<string>[] {
  const { nameOf } = useActivityWords();
  const { data: actor } = useActor();
  const { data: members = [] } = useCdnQuery(
    ['members', 'authors'],
    (client, options) => client.members.list(options),
    { enabled: actor !== undefined && can(actor, 'members:read') },
  );

  // They are remembered, or choosing one would leave no other to choose.
  const [seen, setSeen] = useState<ReadonlyMap<string, string | null>>(new Map());
  const unseen = rows.filter(({ subject }) => !seen.has(subject));
  if (unseen.length > 0) {
    setSeen(new Map([...seen, ...unseen.map((row) => [row.subject, row.subjectName] as const)]));
  }

  const names = new Map(seen);
  for (const { id, name } of members) names.set(id, name);
  if (chosen && !names.has(chosen)) names.set(chosen, null);
  return [...names]
    .map(([subject, subjectName]) => ({ value: subject, label: nameOf({ subject, subjectName }) }))
    .sort((a, b) => a.label.localeCompare(b.label));
}
