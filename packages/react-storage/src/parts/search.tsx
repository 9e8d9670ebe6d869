import { Input, type WidgetProps } from '@stowage/react-core';
import { cx } from 'class-variance-authority';
import { Search as SearchIcon } from 'lucide-react';
import { type KeyboardEvent, useContext } from 'react';
import { HostSearchContext, useFileBrowser, useStore } from '../context/store-context';
import { useStorageMessages } from '../messages/storage-messages';
import { useIcon } from '../ui/icons';

/** Searches below the folder that is shown. Enter and the down arrow go on to the list. */
export function Search({ className, style }: WidgetProps) {
  const messages = useStorageMessages();
  const { focusGrid } = useStore();
  const { search, setSearch } = useFileBrowser(({ search, setSearch }) => ({ search, setSearch }));

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing || !['Enter', 'ArrowDown'].includes(event.key)) return;
    // Enter would submit a form of the host's.
    event.preventDefault();
    focusGrid();
  }

  return (
    <div className={cx('stw-part stw-search', className)} style={style}>
      <Input
        type="search"
        icon={useIcon('search', <SearchIcon />)}
        aria-label={messages.search}
        placeholder={messages.search}
        value={useContext(HostSearchContext) ?? search}
        onChange={(event) => setSearch(event.target.value)}
        onKeyDown={onKeyDown}
      />
    </div>
  );
}
