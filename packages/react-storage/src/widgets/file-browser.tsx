import type { FileBrowserProps } from '../context/props';
import { useStorageMessages } from '../messages/storage-messages';
import * as Files from '../parts';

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
          <Files.List />
          <Files.Details />
        </div>
        <Files.UploadStatus />
        <Files.Quota />
      </section>
    </Files.Root>
  );
}
