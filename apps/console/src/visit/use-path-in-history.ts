import { useEffect, useState } from 'react';

const currentPath = (): string => history.state?.path ?? '/';

/** Keeps the open folder in the browser's history, so that Back goes up and does not leave the link. */
export function usePathInHistory() {
  const [path, setPath] = useState(currentPath);
  useEffect(() => {
    const follow = () => setPath(currentPath());
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);

  function onPathChange(next: string) {
    history.pushState({ path: next }, '');
    setPath(next);
  }
  return { path, onPathChange };
}
