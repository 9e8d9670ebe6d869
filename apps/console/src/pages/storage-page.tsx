import { FileBrowser, type FileView } from '@stowage/react-storage';
import { useSearchParams } from 'react-router';
import { EditsGuard } from '../leaving/edits-guard';
import { stored } from '../stored';
import { useSearchText } from './use-search-text';

const storedView = stored<FileView>('stowage-view');

/** The folder and the search are kept in the URL, so that Back, reload and links work. */
export function StoragePage() {
  const [query, setQuery] = useSearchParams();
  const [search, setSearch] = useSearchText();
  return (
    <>
      <FileBrowser
        showTree
        path={query.get('path') ?? '/'}
        onPathChange={(path) => setQuery(path === '/' ? {} : { path })}
        search={search}
        onSearchChange={setSearch}
        defaultView={storedView.read()}
        onViewChange={storedView.write}
      />
      <EditsGuard />
    </>
  );
}
