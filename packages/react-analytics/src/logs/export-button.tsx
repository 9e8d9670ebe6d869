import type { LogPage } from '@stowage/api-client';
import { Button, useCdn, useFormat, useToast } from '@stowage/react-core';
import { saveBlob } from '@stowage/react-core/browser';
import { toCsv } from '@stowage/react-core/csv';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { useAnalyticsMessages } from '../messages';
import type { LogView } from './log-view';
import { readLog } from './read-log';

/** Saves the rows of a view, those not yet scrolled to included. */
export function ExportButton({ view }: { view: LogView }) {
  const { client, isCurrent } = useCdn();
  const messages = useAnalyticsMessages();
  const format = useFormat();
  const toast = useToast();
  const [isBusy, setBusy] = useState(false);

  function truncationNotice({ rows, nextCursor, scanned, pruned }: LogPage) {
    if (nextCursor) return messages.exportCut(format.number(rows.length));
    if (scanned !== null) return messages.stoppedShort(format.number(scanned));
    return pruned ? messages.somePruned : undefined;
  }

  async function exportRows() {
    setBusy(true);
    const log = await readLog(client, view);
    setBusy(false);
    if (!isCurrent()) return;
    if (!log.ok) return toast.fail(messages.exportFailed, log);

    const description = truncationNotice(log.data);
    if (log.data.rows.length === 0) {
      toast.show({ type: 'info', title: messages.nothingToExport, description });
      return;
    }
    const csv = toCsv(log.data.rows, { ...messages.columns, ...messages.csvColumns });
    saveBlob(csv, messages.exportFileName);
    toast.show({ type: description ? 'info' : 'success', title: messages.exported, description });
  }

  return (
    <Button icon={<Download />} busy={isBusy} onClick={exportRows}>
      {messages.exportCsv}
    </Button>
  );
}
