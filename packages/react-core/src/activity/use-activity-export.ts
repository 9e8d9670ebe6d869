import type { ActivityQuery } from '@stowage/api-client';
import { useCdn, useFormat, useToast } from '@stowage/react-core';
import { saveBlob } from '@stowage/react-core/browser';
import { toCsv } from '@stowage/react-core/csv';
import { useState } from 'react';
import { readActivity } from './read-activity';
import { useActivityWords } from './use-activity-words';

const MAX_ROWS = 50_000;

/** Saves a query's rows as CSV, those not yet on show included. */
export function useActivityExport(query: ActivityQuery): { isBusy: boolean; save(): void } {
  const { client, isCurrent } = useCdn();
  const { messages } = useActivityWords();
  const format = useFormat();
  const toast = useToast();
  const [isBusy, setBusy] = useState(false);

  async function save() {
    setBusy(true);
    const result = await readActivity(client, query, MAX_ROWS);
    setBusy(false);
    if (!isCurrent()) return;
    if (!result.ok) return toast.fail(messages.activityExportFailed, result);

    const { activity, nextCursor } = result.data;
    saveBlob(toCsv(activity, messages.activityColumns), messages.activityFileName);
    toast.show({
      type: nextCursor ? 'info' : 'success',
      title: messages.activityExported,
      description: nextCursor
        ? messages.activityExportCut(format.number(activity.length))
        : undefined,
    });
  }

  return { isBusy, save };
}
