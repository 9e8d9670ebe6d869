import { useCdn, useLatest } from '@stowage/react-core';
import { useRef } from 'react';
import { useBrowser } from '../../context/store-context';
import type { Rows } from './use-rows';

/** After a pause this long, a letter starts a new name. */
const PAUSE = 1000;

/** Goes to the row whose name starts with what is being typed. */
export function useTypeAhead(rows: Rows, onFound: (row: number) => void) {
  const { client } = useCdn();
  const query = useBrowser((state) => state.query);
  const latest = useLatest({ onFound, listing: JSON.stringify(query) });
  const typed = useRef({ text: '', at: 0, listing: '' });
  const isTyping = () =>
    Date.now() - typed.current.at < PAUSE && typed.current.listing === latest.current.listing;

  async function type(letter: string, from: number) {
    const text = (isTyping() ? typed.current.text : '') + letter;
    const mine = { text, at: Date.now(), listing: latest.current.listing };
    typed.current = mine;
    const isWanted = () => typed.current === mine && mine.listing === latest.current.listing;

    // Without a connection the key does nothing, and the next one tries again.
    const finder = await import('./find-by-name').catch(() => undefined);
    const row = await finder?.findByName({ client, query, rows, isWanted }, text, from);
    if (row !== undefined && isWanted()) latest.current.onFound(row);
  }

  return { isTyping, type };
}
