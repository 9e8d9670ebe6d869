// Drawn as each reply came, the controls would be drawn and painted several times ahead of the rows.
import { useIsHydrating } from '@stowage/react-core';
import { type ComponentType, createContext, useContext, useEffect, useState } from 'react';

/** The most milliseconds for which they wait. */
const MAX_WAIT = 150;

/** True while a new `Root` draws only its frame, so as to draw the rest with its first rows. */
export const IsStartingContext = createContext(false);

/** That context's value. Once false, it stays so. */
export function useStartUp(isPending: boolean): boolean {
  // A server's markup is on show for long, so it has the controls.
  const [isStarting, setStarting] = useState(!useIsHydrating());
  if (isStarting && !isPending) setStarting(false);
  useEffect(() => {
    const timer = setTimeout(setStarting, MAX_WAIT, false);
    return () => clearTimeout(timer);
  }, []);
  return isStarting;
}

export function afterStartUp<Props extends object>(Part: ComponentType<Props>) {
  return (props: Props) => (useContext(IsStartingContext) ? null : <Part {...props} />);
}
