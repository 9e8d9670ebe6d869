import type { BatchOptions } from '@stowage/api-client';
import type { Destination, RunContext } from '../tables/file-action';
import { createAnnouncer } from '../uploads/announcer';
import type { Source } from '../uploads/source';
import UploadDialog from '../uploads/upload-dialog';
import type { Kit } from './kit';
import { usePinnedFolder } from './use-pinned-folder';

type Upload = (sources: readonly Source[], destination: Destination) => void;

/** Uploads what was dropped or pasted, or else asks for files. The queue asks about taken names. */
export function upload(
  { files, destination, toast, openDialog }: RunContext,
  kit: Kit,
  options: { accept: string[] } & Pick<BatchOptions, 'onConflict'>,
): void {
  const { reasons, onSettled } = createAnnouncer({ ...kit, toast });
  const send: Upload = (sources, { path: folder, uuid: parent }) => {
    const batch = { ...options, folder, parent, asks: true, reasons, onSettled };
    void kit.cdn.uploads.addBatch(sources, batch);
  };

  if (files && destination) send(files, destination);
  else {
    void openDialog(({ close }) => (
      <ChooseFiles accept={options.accept} upload={send} onClose={close} />
    ));
  }
}

function ChooseFiles({ upload, ...props }: { accept: string[]; upload: Upload; onClose(): void }) {
  const folder = usePinnedFolder();
  return (
    <UploadDialog {...props} folder={folder.path} onFiles={(files) => upload(files, folder)} />
  );
}
