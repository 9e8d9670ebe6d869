import { Input } from '@stowage/react-core';
import { Search } from 'lucide-react';
import type { KeyboardEvent } from 'react';
import { useStorageMessages } from '../messages';
import { Breadcrumb } from './breadcrumb';
import { useBrowser } from './use-browser';

export function LocationBar() {
  const messages = useStorageMessages();
  const { scope, searchText, setSearchText, navigate, focusGrid } = useBrowser();

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing || !['Enter', 'ArrowDown'].includes(event.key)) return;
    // Enter would submit a form of the host's.
    event.preventDefault();
    focusGrid();
  }

  return (
    <div className="stw-browser-location">
      <Breadcrumb path={scope.path} onNavigate={navigate} />
      <Input
        className="stw-browser-search"
        type="search"
        icon={<Search />}
        aria-label={messages.search}
        placeholder={messages.search}
        value={searchText}
        onChange={(event) => setSearchText(event.target.value)}
        onKeyDown={onKeyDown}
      />
    </div>
  );
}
