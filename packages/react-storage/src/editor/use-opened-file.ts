import { type CallOptions, type CdnClient, type FileEntry, unwrap } from '@stowage/api-client';
import { useCdn } from '@stowage/react-core';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useId } from 'react';
import { type DecodedText, decodeText } from './decode-text';
import { loadMonaco, type MonacoEditor } from './load-monaco';
import { type Base, findNewest } from './save';

export type OpenedFile = Base &
  (
    | ({ kind: 'text'; content: string; Editor: MonacoEditor } & DecodedText)
    | { kind: 'binary' }
    | { kind: 'too-large'; maxTextSize: number }
  );

/** Reads a file once for each editor that opens it. Nothing refetches it under the writer's hands. */
export function useOpenedFile(file: FileEntry, wantsNewest = false): UseQueryResult<OpenedFile> {
  const { client, queryClient, scope } = useCdn();
  return useQuery(
    {
      queryKey: [scope, 'editor', file.uuid, useId()],
      queryFn: ({ signal }) => open(client, file, wantsNewest, { signal }),
      staleTime: Number.POSITIVE_INFINITY,
      gcTime: 0,
    },
    queryClient,
  );
}

async function open(
  client: CdnClient,
  listed: FileEntry,
  wantsNewest: boolean,
  options: CallOptions,
): Promise<OpenedFile> {
  const [found, { limits }] = await Promise.all([
    unwrap(findNewest(client, listed, options)),
    unwrap(client.config(options)),
  ]);
  const { newest } = found;
  const file = wantsNewest ? newest : found.file;
  const { maxTextSize } = limits;
  if (file.size > maxTextSize) return { kind: 'too-large', file, newest, maxTextSize };

  const { entry, bytes } = await unwrap(client.files.read(file.uuid, options));
  const decoded = decodeText(bytes);
  if (!decoded) return { kind: 'binary', file: entry, newest };
  const Editor = await loadMonaco();
  const content = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  return { kind: 'text', file: entry, newest, content, Editor, ...decoded };
}
