import { useEffect, useState } from 'react';
import {
  NavigationType,
  useLocation,
  useNavigation,
  useNavigationType,
  useSearchParams,
} from 'react-router';

const TYPING_PAUSE = 200;

/** A search box's text. The URL follows it after a pause, since a router is slower than typing. */
export function useSearchText(name = 'search') {
  const [query, setQuery] = useSearchParams();
  const { key } = useLocation();
  const isOwnChange = useNavigationType() === NavigationType.Replace;
  const isLeaving = useNavigation().state !== 'idle';
  const inUrl = query.get(name) ?? '';
  const [text, setText] = useState(inUrl);
  const [seenKey, setSeenKey] = useState(key);

  if (key !== seenKey) {
    setSeenKey(key);
    if (!isOwnChange) setText(inUrl);
  }

  useEffect(() => {
    if (text === inUrl || isLeaving) return;
    const timer = setTimeout(() => {
      // Another filter may have reached the URL, and not yet this render's `query`.
      const next = new URLSearchParams(location.search);
      if (text) next.set(name, text);
      else next.delete(name);
      setQuery(next, { replace: true });
    }, TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [name, text, inUrl, isLeaving, setQuery]);

  return [text, setText] as const;
}
