import { useState } from 'react';
import { useFileBrowser } from '../context/store-context';
import type { Destination } from '../tables/file-action';

/** The folder that a dialog was opened in. It writes there, though another may take that one's path. */
export function usePinnedFolder(): Destination {
  const { folder, folderUuid } = useFileBrowser(({ folder, folderUuid }) => ({
    folder,
    folderUuid,
  }));
  const [uuid, setUuid] = useState(folderUuid);
  if (!uuid && folderUuid) setUuid(folderUuid);
  return { path: folder, uuid };
}
