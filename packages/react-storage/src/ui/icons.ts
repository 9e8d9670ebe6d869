import { createContext, type ReactNode, useContext } from 'react';

type IconName =
  | 'folder'
  | 'file'
  | 'code'
  | 'image'
  | 'video'
  | 'audio'
  | 'archive'
  | 'sheet'
  | 'text'
  | 'private'
  | 'locked'
  | 'readOnly'
  | 'shared'
  | 'search';

/** Icons by a kind of file, a mark (`private`, `locked`, `readOnly`, `shared`), `search`, or an action's id. */
export type Icons = { readonly [Name in IconName | (string & {})]?: ReactNode };

export const IconsContext = createContext<Icons | undefined>(undefined);

export function useIcon(name: IconName, builtIn: ReactNode): ReactNode {
  const icon = useContext(IconsContext)?.[name];
  return icon === undefined ? builtIn : icon;
}
