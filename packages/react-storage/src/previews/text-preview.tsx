import { downloadUrl, type FileEntry } from '@stowage/api-client';
import { Spinner, useCdn, useCoreMessages } from '@stowage/react-core';
import { useQuery } from '@tanstack/react-query';
import { decodeText } from '../editor/decode-text';
import { useDetailsMessages } from '../messages/use-details-messages';
import { asPreview } from '../ui/as-preview';
import { EntryIcon } from '../ui/entry-icon';
import { holdOf } from '../ui/reasons';

/** The start of a file, if that is text. Its name is no guide: `Makefile` is, and `a.dat` may be. */
export function TextPreview({ file, maxBytes }: { file: FileEntry; maxBytes: number }) {
  const messages = useDetailsMessages();
  const { loading } = useCoreMessages();
  const { queryClient, scope } = useCdn();
  const { data: text, isPending } = useQuery(
    {
      queryKey: [scope, 'preview', file.url, maxBytes],
      queryFn: ({ signal }) => readStart(file, maxBytes, signal),
      placeholderData: (previous) => previous,
    },
    queryClient,
  );

  if (isPending) return <Spinner label={loading} />;
  if (!text) return <NoPreview file={file} />;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section tabIndex={0} aria-label={messages.previewOf(file.name)}>
      <pre className="stw-mono" dir="auto">
        {text}
      </pre>
    </section>
  );
}

export function NoPreview({ file }: { file: FileEntry }) {
  const messages = useDetailsMessages();
  return (
    <p className="stw-no-preview stw-muted stw-small">
      <EntryIcon entry={file} />
      {(!file.url && holdOf(file, messages)) ||
        (file.size === 0 ? messages.previewEmpty : messages.previewUnavailable)}
    </p>
  );
}

async function readStart(
  file: FileEntry,
  maxBytes: number,
  signal: AbortSignal,
): Promise<string | null> {
  // As a download, so that a script comes as it is stored and not minified.
  const url = downloadUrl(file);
  if (!url || file.size === 0) return null;
  const isPartial = file.size > maxBytes;
  const headers = isPartial ? { range: `bytes=0-${maxBytes - 1}` } : undefined;
  const response = await fetch(asPreview(url), { signal, headers, credentials: 'omit' });
  if (!response.ok) return null;

  const decoded = decodeText(new Uint8Array(await response.arrayBuffer()), isPartial);
  return decoded && decoded + (isPartial ? '…' : '');
}
