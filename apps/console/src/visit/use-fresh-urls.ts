import { refresh, useCdn } from '@stowage/react-core';
import { useEffect } from 'react';

/** A visitor's URLs last two and a half minutes at least. */
const PERIOD = 2 * 60_000;

/** Fetches the files on show again before their URLs expire. */
export function useFreshUrls(): void {
  const cdn = useCdn();
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refresh(cdn, 'files'), PERIOD);
    return () => clearInterval(timer);
  }, [cdn]);
}
