import type { Destination, RunContext } from '../tables/file-action';
import type { Source } from '../uploads/source';
import UploadDialog from '../uploads/upload-dialog';
import { usePinnedFolder } from './use-pinned-folder';

type Upload = (sources: readonly Source[], destination: Destination) => void;

export function chooseFiles({ openDialog }: RunContext, accept: string[], upload: Upload): void {
  void openDialog(({ close }) => <ChooseFiles accept={accept} upload={upload} onClose={close} />);
}

function ChooseFiles({ upload, ...props }: { accept: string[]; upload: Upload; onClose(): void }) {
  const folder = usePinnedFolder();
  return (
    <UploadDialog {...props} folder={folder.path} onFiles={(files) => upload(files, folder)} />
  );
}
