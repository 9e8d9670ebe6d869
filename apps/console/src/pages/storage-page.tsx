import { useCdn } from '@stowage/react-core';
import { FileBrowser } from '@stowage/react-storage';
import { useSearchParams } from 'react-router';
import { EditsGuard } from '../leaving/edits-guard';
import { lossOnLeaving } from '../leaving/unsaved-work';

/** The folder is kept in the URL, so that Back, reload and links work. */
export function StoragePage() {
  const cdn = useCdn();
  const [query, setQuery] = useSearchParams();
  return (
    <>
      <FileBrowser
        path={query.get('path') ?? '/'}
        onPathChange={(path) => setQuery(path === '/' ? {} : { path })}
      />
      {/* For the editor. Uploads carry on from one page to the next. */}
      <EditsGuard hasEdits={() => lossOnLeaving(cdn) === 'edits'} />
    </>
  );
}
