import type { AuditEvent, AuditQuery, CallOptions, CdnClient, Result } from '@stowage/api-client';
import { useCdn, useCdnQuery, useFormat, useToast } from '@stowage/react-core';
import { useActivityWords } from '@stowage/react-core/activity';
import { saveBlob } from '@stowage/react-core/browser';
import { toCsv } from '@stowage/react-core/csv';
import { useState } from 'react';
import { refreshInterval } from '../series/refreshing';
import { useAuditWords } from './use-audit-words';

const PAGE_SIZE = 100;
const LARGEST_PAGE = 1000;
const MAX_EXPORTED = 50_000;

/** The newest events, a page more at a time. */
export function useAudit(query: AuditQuery) {
  const asked = JSON.stringify([useCdn().scope, query]);
  const [wanted, setWanted] = useState({ asked, count: PAGE_SIZE });
  const count = wanted.asked === asked ? wanted.count : PAGE_SIZE;
  const result = useCdnQuery(
    ['audit', asked, count],
    (client, options) => readEvents(client, query, count, options),
    {
      gcTime: 0,
      refetchInterval: count <= LARGEST_PAGE && refreshInterval,
      placeholderData: (previous, before) => (before?.queryKey[2] === asked ? previous : undefined),
    },
  );
  return { result, loadOlder: () => setWanted({ asked, count: count + PAGE_SIZE }) };
}

/** Saves a query's events as CSV, those not yet on show included. */
export function useAuditExport(query: AuditQuery) {
  const { client, isCurrent } = useCdn();
  const { messages } = useActivityWords();
  const words = useAuditWords();
  const format = useFormat();
  const toast = useToast();
  const [isBusy, setBusy] = useState(false);

  async function save() {
    setBusy(true);
    const result = await readEvents(client, query, MAX_EXPORTED);
    setBusy(false);
    if (!isCurrent()) return;
    if (!result.ok) return toast.fail(messages.activityExportFailed, result);

    const { events, hasOlder } = result.data;
    const rows = events.map((event) => ({ ...event, changes: words.changesOf(event).join('; ') }));
    saveBlob(toCsv(rows, words.messages.auditColumns), words.messages.auditFileName);
    toast.show({
      type: hasOlder ? 'info' : 'success',
      title: messages.activityExported,
      description: hasOlder ? messages.activityExportCut(format.number(rows.length)) : undefined,
    });
  }

  return { isBusy, save };
}

async function readEvents(
  client: CdnClient,
  query: AuditQuery,
  count: number,
  options?: CallOptions,
): Promise<Result<{ events: AuditEvent[]; hasOlder: boolean }>> {
  const events: AuditEvent[] = [];
  let cursor: string | undefined;
  while (true) {
    const limit = Math.min(count - events.length, LARGEST_PAGE);
    const page = await client.activity.audit({ ...query, limit, cursor }, options);
    if (!page.ok) return page;
    events.push(...page.data.events);
    cursor = page.data.nextCursor ?? undefined;
    if (!cursor || events.length >= count) return { ...page, data: { events, hasOlder: !!cursor } };
  }
}
