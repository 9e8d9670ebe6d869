import { FileBrowser, type FileView, type ListFilters } from '@stowage/react-storage';
import { useSearchParams } from 'react-router';
import { EditsGuard } from '../leaving/edits-guard';
import { stored } from '../stored';
import { filtersIn, withFilters } from './filters-in-url';
import { useSearchText } from './use-search-text';

const storedView = stored<FileView>('stowage-view');

/** The folder, the search and the filters are kept in the URL, so that Back, reload and links work. */
export function StoragePage() {
  const [query, setQuery] = useSearchParams();
  const [search, setSearch] = useSearchText();

  function setFilters(filters: ListFilters) {
    // Going to a folder ends the filters just after it has changed the URL, which has none by then.
    const now = new URLSearchParams(window.location.search);
    const next = withFilters(now, filters);
    if (String(next) !== String(now)) setQuery(next);
  }

  return (
    <>
      <FileBrowser
        showTree
        path={query.get('path') ?? '/'}
        onPathChange={(path) => setQuery(path === '/' ? {} : { path })}
        search={search}
        onSearchChange={setSearch}
        filters={filtersIn(query)}
        onFiltersChange={setFilters}
        defaultView={storedView.read()}
        onViewChange={storedView.write}
      />
      <EditsGuard />
    </>
  );
}
