import { useEffect, useState } from 'react';
import {
  NavigationType,
  useLocation,
  useNavigation,
  useNavigationType,
  useSearchParams,
} from 'react-router';

const TYPING_PAUSE = 200;

/** The search box's text. The URL follows it after a pause, since a router is slower than typing. */
export function useSearchText() {
  const [query, setQuery] = useSearchParams();
  const { key } = useLocation();
  const isOwnChange = useNavigationType() === NavigationType.Replace;
  const isLeaving = useNavigation().state !== 'idle';
  const inUrl = query.get('search') ?? '';
  const [text, setText] = useState(inUrl);
  const [seenKey, setSeenKey] = useState(key);

  if (key !== seenKey) {
    setSeenKey(key);
    if (!isOwnChange) setText(inUrl);
  }

  useEffect(() => {
    if (text === inUrl || isLeaving) return;
    const next = new URLSearchParams(query);
    if (text) next.set('search', text);
    else next.delete('search');
    const timer = setTimeout(() => setQuery(next, { replace: true }), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [text, inUrl, isLeaving, query, setQuery]);

  return [text, setText] as const;
}
