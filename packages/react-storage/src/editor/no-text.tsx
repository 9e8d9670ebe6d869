import { Button, EmptyState, Spinner, useCoreMessages, useFormat } from '@stowage/react-core';
import type { UseQueryResult } from '@tanstack/react-query';
import { Download, File, TriangleAlert } from 'lucide-react';
import { useDownload } from '../actions/use-download';
import { useEditorMessages } from './use-editor-messages';
import type { OpenedFile } from './use-opened-file';

/** Stands in for the editor while a file loads, and says why when it can't be shown. */
export function NoText({ query }: { query: UseQueryResult<OpenedFile> }) {
  const messages = useEditorMessages();
  const core = useCoreMessages();
  const format = useFormat();
  const download = useDownload();
  const { data: opened, error, refetch } = query;

  if (opened) {
    const reason =
      opened.kind === 'too-large'
        ? messages.tooLargeToEdit(format.bytes(opened.maxTextSize))
        : messages.notText;
    return (
      <EmptyState icon={<File />} title={messages.cannotEdit} description={reason}>
        <Button icon={<Download />} onClick={() => download(opened.file)}>
          {messages.download}
        </Button>
      </EmptyState>
    );
  }
  if (error) {
    return (
      <EmptyState
        role="alert"
        icon={<TriangleAlert />}
        title={messages.fetchFailed}
        description={error.message}
      >
        <Button onClick={() => refetch()}>{core.retry}</Button>
      </EmptyState>
    );
  }
  return (
    <div className="stw-empty">
      <Spinner label={core.loading} />
    </div>
  );
}
