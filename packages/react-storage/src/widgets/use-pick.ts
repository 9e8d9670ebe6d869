import type { FileEntry, Result } from '@stowage/api-client';
import { useCdn, useToast } from '@stowage/react-core';
import { useState } from 'react';
import { usePickerMessages } from '../messages/picker-messages';
import { refreshFiles } from '../queries/listings';
import { useIsMounted } from '../ui/use-is-mounted';

/** Hands the chosen files to the host: all of them, or none and a toast that says why. */
export function usePick(onPick: (files: FileEntry[]) => void, publish = false) {
  const cdn = useCdn();
  const messages = usePickerMessages();
  const toast = useToast();
  const [isBusy, setBusy] = useState(false);

  // A pick that outlives its widget may be for a customer whom the host has left.
  const isMounted = useIsMounted();

  /** Looks the files up again, so that the host gets each one's newest version, with fresh URLs. */
  async function prepare(uuids: readonly string[]): Promise<Result<FileEntry[]>> {
    const { files } = cdn.client;
    const newest: FileEntry[] = [];
    for (const uuid of uuids) {
      const versions = await files.versions(uuid);
      if (!versions.ok) return versions;
      newest.push(...versions.data.slice(0, 1));
    }

    const hidden = publish ? newest.filter((file) => file.private).map(({ uuid }) => uuid) : [];
    if (hidden.length === 0) return { ok: true, status: 200, data: newest };
    // One call, so that all become public or none does.
    const done = await files.bulk({
      action: 'access',
      access: 'public',
      selection: { uuids: hidden },
    });
    if (!done.ok) return done;
    const published = new Map(done.data.entries?.map((entry) => [entry.uuid, entry as FileEntry]));
    return { ...done, data: newest.map((file) => published.get(file.uuid) ?? file) };
  }

  async function pick(uuids: readonly string[]) {
    if (isBusy) return;
    setBusy(true);
    const result = await prepare(uuids);
    setBusy(false);
    if (publish || !result.ok) void refreshFiles(cdn);
    if (!result.ok) toast.fail(messages.pickFailed, result);
    else if (isMounted() && cdn.isCurrent()) onPick(result.data);
  }

  return { pick, isBusy };
}
