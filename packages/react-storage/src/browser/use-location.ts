import { joinPath } from '@stowage/api-client/rules';
import { useState } from 'react';
import type { Scope } from '../listing/queries';
import { useStateWithin } from './use-state-within';
import { useThrottled } from './use-throttled';

/** Long enough to skip keystrokes of a fast typist, and short enough not to be noticed. */
const SEARCH_INTERVAL = 100;

export interface PathProps {
  /** The folder to show. With it, the widget navigates only through `onPathChange`. */
  path?: string;
  /** The folder to start in, when `path` is not given. `/` by default. */
  defaultPath?: string;
  /** Called when the user goes to another folder, outside the trash. */
  onPathChange?: (path: string) => void;
  /** The text in the search box. With it, that changes only through `onSearchChange`. */
  search?: string;
  /** Called as the user types, and with no text once they have gone to another folder. */
  onSearchChange?: (search: string) => void;
}

type TrashView = Pick<Scope, 'path' | 'stacked'>;

/** Where the user is: a folder or a search below it, in the trash or outside. */
export function useLocation(props: PathProps) {
  const { path: givenPath, defaultPath = '/', onPathChange } = props;
  const [ownPath, setOwnPath] = useState(defaultPath);
  const [stacked, setStacked] = useState(true);
  const path = joinPath(givenPath ?? ownPath);
  // The trash has a path of its own, since its folders may exist nowhere else.
  const [trash, setTrash] = useStateWithin<TrashView | undefined>(path, undefined);
  const [ownSearch, setOwnSearch] = useStateWithin(path, '');
  const searchText = props.search ?? ownSearch;
  function setSearchText(text: string) {
    setOwnSearch(text);
    if (text !== searchText) props.onSearchChange?.(text);
  }
  const search = useThrottled(searchText.trim(), SEARCH_INTERVAL);

  const scope: Scope = {
    ...(trash ?? { path, stacked }),
    trash: trash !== undefined,
    search: searchText && search,
  };

  return {
    scope,
    /** The folder outside the trash, where uploads go. */
    folder: path,
    searchText,
    setSearchText,
    navigate(to: string) {
      if (trash) setTrash({ ...trash, path: to });
      else {
        setOwnPath(to);
        if (to !== path) onPathChange?.(to);
      }
      // Afterwards, so that a host with both in its URL keeps the search in the entry that it leaves.
      setSearchText('');
    },
    toggleTrash: () => setTrash(trash ? undefined : { path, stacked: false }),
    toggleStacked: () =>
      trash ? setTrash({ ...trash, stacked: !trash.stacked }) : setStacked(!stacked),
  };
}
