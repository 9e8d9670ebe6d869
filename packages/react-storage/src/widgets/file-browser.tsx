import * as Files from '@stowage/react-storage/parts';
import type { FileBrowserProps } from '../context/props';
import { useStorageMessages } from '../messages/storage-messages';

/** A file manager: folders, search, versions and trash. It fills a parent that has a height. */
export function FileBrowser(props: FileBrowserProps) {
  const { title } = useStorageMessages();
  return (
    <Files.Root {...props}>
      <section className="stw-part stw-card stw-browser" aria-label={title}>
        <div className="stw-browser-heading">
          <Files.Title />
          <Files.Toolbar />
        </div>
        <div className="stw-browser-location">
          <Files.Breadcrumb />
          <Files.Search />
        </div>
        <div className="stw-browser-body">
          {props.showTree && <Files.Tree />}
          <Files.List />
          <Files.Details />
        </div>
        <Files.UploadStatus />
        <Files.Quota />
      </section>
    </Files.Root>
  );
}
