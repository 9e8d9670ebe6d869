import type { Entry, FileEntry, Result } from '@stowage/api-client';
import { useCdn, useToast } from '@stowage/react-core';
import { useState } from 'react';
import { useIsMounted } from '../browser/use-is-mounted';
import { refreshFiles } from '../listing/queries';
import { useStorageMessages } from '../messages';

/** Hands the chosen files to the host: all of them, or none and a toast that says why. */
export function usePick(onPick: (files: FileEntry[]) => void, publish = false) {
  const cdn = useCdn();
  const messages = useStorageMessages();
  const toast = useToast();
  const [isBusy, setBusy] = useState(false);

  // A pick that outlives its widget may be for a customer whom the host has left.
  const isMounted = useIsMounted();

  /** Looks a file up again, so that the host is given URLs with their whole life ahead. */
  async function prepare(uuid: string): Promise<Result<Entry>> {
    const found = await cdn.client.files.get({ uuid });
    if (!found.ok || !publish || !found.data.private) return found;
    return cdn.client.files.setAccess({ path: found.data.path, access: 'public' });
  }

  async function pick(uuids: readonly string[]) {
    if (isBusy) return;
    setBusy(true);
    const files: FileEntry[] = [];
    for (const uuid of uuids) {
      const result = await prepare(uuid);
      if (!result.ok) {
        toast.fail(messages.pickFailed, result);
        break;
      }
      files.push(result.data as FileEntry);
    }
    setBusy(false);
    if (publish) void refreshFiles(cdn);
    if (isMounted() && files.length === uuids.length) onPick(files);
  }

  return { pick, isBusy };
}
