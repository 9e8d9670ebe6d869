import { Button, ErrorState, Skeleton, useCdnQuery, useFormat } from '@stowage/react-core';
import { useDownload } from '@stowage/react-storage';
import * as Files from '@stowage/react-storage/parts';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { messages } from './messages';
import { useFreshUrls } from './use-fresh-urls';

export function SharedFile({ id, children }: { id: string; children: ReactNode }) {
  const format = useFormat();
  const download = useDownload();
  const {
    data: file,
    error,
    refetch,
  } = useCdnQuery(['files', 'shared'], ({ files }, options) => files.get({ id }, options));
  useFreshUrls();
  if (file?.kind !== 'file') {
    return error ? <ErrorState error={error} onRetry={refetch} /> : <Skeleton height={48} />;
  }

  return (
    <>
      <div className="visit-heading">
        <div>
          <h1 className="page-heading">
            <bdi>{file.name}</bdi>
          </h1>
          <p className="stw-muted">{format.bytes(file.size)}</p>
        </div>
        <Button variant="primary" icon={<Download />} onClick={() => download(file)}>
          {messages.download}
        </Button>
      </div>
      {children}
      <Files.Preview className="visit-content" file={file} />
    </>
  );
}
