// Drawn as each reply came, the controls would be drawn and painted several times ahead of the rows,
// and would delay the listing's request once the token has come.
import { useActor, useFormat, useServerConfig } from '@stowage/react-core';
import { useEffect } from 'react';
import { useBrowser, useStore } from '../../context/store-context';

/** The most milliseconds for which a new `Root` waits for its rows, unseen. */
const MAX_WAIT = 100;

/** Whether `Root` is still waiting. Meanwhile it gets what the parts will need. */
export function useStartUp(): boolean | undefined {
  const { hold } = useStore();
  const format = useFormat();
  useActor();
  useServerConfig();
  useEffect(() => {
    const timer = setTimeout(hold, MAX_WAIT, { isStarting: false });
    return () => clearTimeout(timer);
  }, [hold]);
  // A formatter's first use is slow.
  useEffect(() => {
    const timer = setTimeout(() => [format.bytes(0), format.dateTime(new Date())]);
    return () => clearTimeout(timer);
  }, [format]);
  return useBrowser((state) => state.isStarting);
}
