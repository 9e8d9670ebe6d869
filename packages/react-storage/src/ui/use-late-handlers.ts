import { type DOMAttributes, useState } from 'react';

export type Handlers = DOMAttributes<HTMLElement>;

/** How many events wait for their handlers. */
const MAX_MISSED = 20;

export interface LendingProps {
  onHandlers(handlers: Handlers): void;
  /** The events that came before that was called. */
  missed: { name: string; event: unknown; at: number }[];
}

/**
 * The handlers of an element that is drawn before their code has loaded. A lazy component lends
 * them, and is then given the events of these names that it has missed. Wrapping the element would
 * remount it, and native listeners would not heed a `stopPropagation` in a host's cell.
 */
export function useLateHandlers(...names: (keyof Handlers)[]): [Handlers, LendingProps] {
  const [lent, onHandlers] = useState<Handlers>();
  const [missed] = useState<LendingProps['missed']>([]);
  const keeping = names.map((name) => [
    name,
    (event: unknown) => missed.push({ name, event, at: Date.now() }) > MAX_MISSED && missed.shift(),
  ]);
  return [lent ?? Object.fromEntries(keeping), { onHandlers, missed }];
}
