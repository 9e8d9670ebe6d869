import { type CallOptions, type CdnClient, type FileEntry, unwrap } from '@stowage/api-client';
import { useCdn } from '@stowage/react-core';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useId } from 'react';
import { decodeText, isBinary } from './decode-text';
import { loadMonaco, type MonacoEditor } from './load-monaco';
import { type Base, findNewest } from './save';

export type OpenedFile = Base &
  (
    | { kind: 'text'; content: string; isUtf8: boolean; Editor: MonacoEditor }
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
  if (isBinary(bytes)) return { kind: 'binary', file: entry, newest };
  const text = decodeText(bytes);
  // Other text is only looked at, with a mark for each byte that is not UTF-8.
  const content = text ?? new TextDecoder().decode(bytes);
  const Editor = await loadMonaco();
  return { kind: 'text', file: entry, newest, content, isUtf8: text !== null, Editor };
}
