import { useContext, useSyncExternalStore } from 'react';
import { ThemeContext } from './theme-context';

const DARK = '(prefers-color-scheme: dark)';

function subscribe(onChange: () => void) {
  const query = window.matchMedia(DARK);
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

/** The theme in force, for what draws itself and can't follow the stylesheet. */
export function useColorScheme(): 'light' | 'dark' {
  const { theme = 'light' } = useContext(ThemeContext).appearance ?? {};
  const prefersDark = useSyncExternalStore(
    subscribe,
    () => window.matchMedia(DARK).matches,
    () => false,
  );
  if (theme !== 'system') return theme;
  return prefersDark ? 'dark' : 'light';
}
