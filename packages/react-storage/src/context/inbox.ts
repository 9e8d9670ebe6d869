// The code that answers the user loads after the first paint. Until then, what they do waits here.
import type { Values } from '../model/state';
import type { ActionContext, FileAction, RunContext } from '../tables/file-action';

/** How many inputs wait. */
const MAX_MISSED = 20;

export interface ActionRequest extends Pick<RunContext, 'actions' | 'actionFor'> {
  action: FileAction;
  asked: ActionContext;
}

/** `run` takes an `ActionRequest`. The others are the list's events. */
type InputName = 'run' | 'onClick' | 'onContextMenu' | 'onKeyDownCapture';

export interface Inbox {
  handlers: { [Name in InputName]?: (input: never) => void };
  /** Oldest first, each with what was shown at the time. */
  missed: { name: InputName; input: unknown; at: number; shown: Values }[];
  send(name: InputName, input: unknown): void;
}

export function createInbox(getState: () => Values): Inbox {
  const handlers: Inbox['handlers'] = {};
  const missed: Inbox['missed'] = [];
  return {
    handlers,
    missed,
    send(name, input) {
      const handle = handlers[name];
      if (handle) handle(input as never);
      else if (missed.push({ name, input, at: Date.now(), shown: getState() }) > MAX_MISSED)
        missed.shift();
    },
  };
}
