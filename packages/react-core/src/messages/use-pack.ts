import { useEffect, useState } from 'react';
import type { ApplyPack } from './load-pack';

/** A language's pack. The last one stays until the next has loaded, and one that can't be leaves English. */
export function usePack(language = 'en'): { applyPack?: ApplyPack; isPending?: boolean } {
  const isEnglish = /^en\b/i.test(language);
  const [loaded, setLoaded] = useState<{ applyPack?: ApplyPack }>();
  useEffect(() => {
    if (isEnglish) return;
    let isWanted = true;
    void import('./load-pack')
      .then(({ loadPack }) => loadPack(language))
      .catch(
        (error) => void console.error(`The language "${language}" could not be loaded.`, error),
      )
      .then((applyPack) => isWanted && setLoaded({ applyPack }));
    return () => {
      isWanted = false;
    };
  }, [language, isEnglish]);
  return isEnglish ? {} : (loaded ?? { isPending: true });
}
