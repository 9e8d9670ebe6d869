import type { Entry } from '@stowage/api-client';
import { useCdn } from '@stowage/react-core';
import type { ActionRequest } from '../context/inbox';
import { useBrowser, useStore } from '../context/store-context';
import { useCan } from '../context/use-can';
import { type Target, targetOf } from '../model/target';
import {
  type ActionContext,
  type ActionPlace,
  type FileAction,
  isPlacedIn,
  type OfferedAction,
} from '../tables/file-action';
import { isKeptFromAll } from './obstacles';
import { useActionTable } from './use-action-table';

/** What an action is reached with: some rows, and the way. */
export type Occasion = Target & Pick<ActionContext, 'via' | 'destination' | 'files'>;

export type Actions = ReturnType<typeof useActions>;

/** The one way from any control to an action. Its functions read the store when they are called. */
export function useActions() {
  const cdn = useCdn();
  const store = useStore();
  const can = useCan();
  const table = useActionTable();

  function contextOf({
    entries,
    selection,
    count,
    via,
    destination,
    files,
  }: Occasion): ActionContext {
    const { path: folder, inTrash, canInside } = store.getState();
    return {
      ...{ entries, selection, count, via, destination, files, folder, inTrash, can },
      canIn: (permission, place = destination ?? { path: folder, canInside }) =>
        can(permission) && (place.canInside?.includes(permission) ?? true),
      client: cdn.client,
      get browser() {
        return store.getState();
      },
    };
  }

  function applies(action: FileAction, occasion: Occasion): boolean {
    const { needs } = action;
    // A key goes through all the same, so that the user hears why nothing happens.
    if (needs && (!can(needs) || (occasion.via !== 'key' && isKeptFromAll(occasion, needs))))
      return false;
    try {
      return action.when?.(contextOf(occasion)) ?? true;
    } catch (error) {
      console.error(`The file browser's action "${action.id}" threw in its \`when\`.`, error);
      return false;
    }
  }

  function labelled(action: FileAction, occasion: Occasion): FileAction {
    const label = action.labelFor?.(contextOf(occasion));
    return label ? { ...action, label } : action;
  }

  function run(action: FileAction, occasion: Occasion): void {
    if (action.disabled) return;
    const request: ActionRequest = {
      action,
      asked: contextOf(occasion),
      actions: table,
      actionFor,
    };
    store.inbox.send('run', request);
  }

  /** The action with this id, if the table has it and it applies. */
  function find(id: string, occasion: Occasion): OfferedAction | undefined {
    const action = table.find((it) => it.id === id);
    if (action && applies(action, occasion))
      return { ...labelled(action, occasion), run: () => run(action, occasion) };
  }

  /** A version that is named by itself stands for no other. */
  function actionFor(id: string, entry: Entry) {
    return find(id, { ...targetOf(entry, false), via: 'pointer' });
  }

  function offeredIn(place: ActionPlace, target: Target): FileAction[] {
    const occasion = { ...target, via: place };
    return table
      .filter((action) => isPlacedIn(place, action) && applies(action, occasion))
      .map((action) => labelled(action, occasion));
  }

  return { table, applies, run, find, actionFor, offeredIn };
}

/** The actions of a place that apply to the selection. It redraws only when they become others. */
export function useOfferedActions(place: ActionPlace): OfferedAction[] {
  const store = useStore();
  const { offeredIn, run } = useActions();
  return useBrowser((state) => offeredIn(place, state)).map((action) => ({
    ...action,
    run: () => run(action, { ...store.getState(), via: place }),
  }));
}

/**
 * An action of the table, bound to the selection or else to `entry`, for a control of your own.
 * Undefined while it does not apply.
 */
export function useAction(id: string, entry?: Entry): OfferedAction | undefined {
  const store = useStore();
  const { find } = useActions();
  function offer() {
    const state = store.getState();
    return find(id, { ...(entry ? targetOf(entry, state.stacked) : state), via: 'toolbar' });
  }
  const isOffered = useBrowser(() => offer() !== undefined);
  const action = isOffered ? offer() : undefined;
  return action && { ...action, run: () => offer()?.run() };
}
