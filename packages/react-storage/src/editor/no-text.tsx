import type { FileEntry } from '@stowage/api-client';
import { Button, EmptyState, Spinner, useCoreMessages, useFormat } from '@stowage/react-core';
import type { UseQueryResult } from '@tanstack/react-query';
import { File, TriangleAlert } from 'lucide-react';
import { useEditorMessages } from '../messages/use-editor-messages';
import type { OfferedAction } from '../tables/file-action';
import type { OpenedFile } from './use-opened-file';

interface NoTextProps {
  query: UseQueryResult<OpenedFile>;
  downloadOf?(file: FileEntry): OfferedAction | undefined;
}

/** Stands in for the editor while a file loads, and says why when it can't be shown. */
export function NoText({ query, downloadOf }: NoTextProps) {
  const messages = useEditorMessages();
  const core = useCoreMessages();
  const format = useFormat();
  const { data: opened, error, refetch } = query;

  if (opened) {
    const download = downloadOf?.(opened.file);
    const reason =
      opened.kind === 'too-large'
        ? messages.tooLargeToEdit(format.bytes(opened.maxTextSize))
        : messages.notText;
    return (
      <EmptyState icon={<File />} title={messages.cannotEdit} description={reason}>
        {download && (
          <Button icon={download.icon} onClick={download.run}>
            {download.label}
          </Button>
        )}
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
