import { FileBrowser } from '@stowage/react-storage';
import { useSearchParams } from 'react-router';
import { EditsGuard } from '../leaving/edits-guard';

/** The folder is kept in the URL, so that Back, reload and links work. */
export function StoragePage() {
  const [query, setQuery] = useSearchParams();
  return (
    <>
      <FileBrowser
        path={query.get('path') ?? '/'}
        onPathChange={(path) => setQuery(path === '/' ? {} : { path })}
      />
      <EditsGuard />
    </>
  );
}
