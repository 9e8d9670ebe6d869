import { createContext, useContext } from 'react';
import type { Appearance } from './appearance';

export const ThemeContext = createContext<{
  appearance?: Appearance;
  portalContainer?: HTMLElement | null;
}>({});

/** Where a menu or a dialog goes. Undefined means `document.body`. */
export function usePortalContainer(): HTMLElement | undefined {
  return useContext(ThemeContext).portalContainer ?? undefined;
}
