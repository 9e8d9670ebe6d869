import { useEffect, useState } from 'react';
import type { Inbox } from './inbox';
import { type BrowserStore, useStore } from './store-context';

/** After more milliseconds than this, the user has given up, and would be startled. */
const MAX_DELAY = 5000;

/** Answers the inbox with handlers that never change, beginning with what has waited. */
export function useInbox(given: Inbox['handlers']): void {
  const store = useStore();
  const [handlers] = useState(given);
  useEffect(() => {
    const { inbox } = store;
    Object.assign(inbox.handlers, handlers);
    replay(store);
    return () => {
      for (const name of Object.keys(handlers)) Reflect.deleteProperty(inbox.handlers, name);
    };
  }, [store, handlers]);
}

/** In the order in which they came, and only once actions can run, since an event may run one. */
function replay({ inbox: { handlers, missed }, getState }: BrowserStore): void {
  if (!handlers.run || missed.some(({ name }) => !handlers[name])) return;
  for (const { name, input, at, shown } of missed.splice(0)) {
    const { query, total } = getState();
    // A request names its rows. A click or a key would fall on others than the user saw.
    const isMeant = name === 'run' || (query === shown.query && total === shown.total);
    if (isMeant && Date.now() - at < MAX_DELAY) handlers[name]?.(input as never);
  }
}
