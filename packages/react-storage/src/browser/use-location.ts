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
}

type TrashView = Pick<Scope, 'path' | 'stacked'>;

/** Where the user is: a folder or a search below it, in the trash or outside. */
export function useLocation({ path: givenPath, defaultPath = '/', onPathChange }: PathProps) {
  const [ownPath, setOwnPath] = useState(defaultPath);
  const [stacked, setStacked] = useState(true);
  const path = joinPath(givenPath ?? ownPath);
  // The trash has a path of its own, since its folders may exist nowhere else.
  const [trash, setTrash] = useStateWithin<TrashView | undefined>(path, undefined);
  const [searchText, setSearchText] = useStateWithin(path, '');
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
      setSearchText('');
      if (trash) return setTrash({ ...trash, path: to });
      setOwnPath(to);
      if (to !== path) onPathChange?.(to);
    },
    toggleTrash: () => setTrash(trash ? undefined : { path, stacked: false }),
    toggleStacked: () =>
      trash ? setTrash({ ...trash, stacked: !trash.stacked }) : setStacked(!stacked),
  };
}
