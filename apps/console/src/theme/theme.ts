import { createContext, useEffect, useLayoutEffect, useState } from 'react';
import { stored } from '../stored';

export const THEMES = ['light', 'dark', 'system'] as const;

type Theme = (typeof THEMES)[number];

interface ThemeChoice {
  theme: Theme;
  setTheme(theme: Theme): void;
}

export const ThemeContext = createContext<ThemeChoice>({ theme: 'system', setTheme() {} });

/** index.html reads this key too. It belongs to the browser, so signing out leaves it. */
const storedTheme = stored<Theme>('stowage-theme');

const readTheme = () => THEMES.find((theme) => theme === storedTheme.read()) ?? 'system';

export function useThemeState(): ThemeChoice {
  const [theme, setTheme] = useState(readTheme);
  useEffect(() => storedTheme.watch(() => setTheme(readTheme())), []);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  return {
    theme,
    setTheme(chosen) {
      setTheme(chosen);
      storedTheme.write(chosen);
    },
  };
}
