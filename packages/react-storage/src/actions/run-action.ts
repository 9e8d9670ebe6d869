import { CdnRequestError } from '@stowage/api-client';
import {
  type Cdn,
  type Toasts,
  useCdn,
  useFormat,
  useLatest,
  useToast,
  useTranslate,
} from '@stowage/react-core';
import type { ActionRequest } from '../context/inbox';
import { type BrowserStore, useStore } from '../context/store-context';
import { useInbox } from '../context/use-inbox';
import { type InteractionMessages, useInteractionMessages } from '../messages/interaction-messages';
import { refetchFiles, refreshFiles } from '../queries/listings';
import type { ActionContext, RunContext } from '../tables/file-action';
import { withBodies } from './load-bodies';
import { isKeptFromNone } from './obstacles';
import type { Wording } from './run-on-the-rest';

interface Setting {
  cdn: Cdn;
  store: BrowserStore;
  toast: Toasts;
  messages: InteractionMessages;
  wording: Wording;
}

/** Runs the actions that the browser's controls ask for. */
export function useRunner(): void {
  const store = useStore();
  const setting = useLatest({
    store,
    cdn: useCdn(),
    toast: useToast(),
    messages: useInteractionMessages(),
    wording: { translate: useTranslate(), format: useFormat() },
  });
  useInbox({ run: (request: ActionRequest) => void runAction(request, setting.current) });
}

/** Runs an action. Whatever it throws, at once or later, becomes a toast and breaks nothing else. */
async function runAction(
  { action, asked, actions, actionFor }: ActionRequest,
  { cdn, store, toast, messages, wording }: Setting,
): Promise<void> {
  const selectedAtStart = store.getState().selection;
  let isFresh = false;

  function fail(error: unknown) {
    const title = messages.actionFailed(action.label);
    if (error instanceof CdnRequestError)
      return toast.fail(title, { ok: false, status: error.status, error });
    console.error(`The file browser's action "${action.id}" threw.`, error);
    toast.show({
      type: 'error',
      title,
      description: error instanceof Error ? error.message : undefined,
    });
  }

  async function attempt(work: () => unknown) {
    isFresh = false;
    let result: unknown;
    try {
      result = work();
      await result;
    } catch (error) {
      fail(error);
    }
    if (result instanceof Promise && !isFresh) void refetchFiles(cdn);
  }

  const tools: Omit<RunContext, keyof ActionContext> = {
    toast,
    actions,
    actionFor,

    refresh() {
      // An action that goes on after this may change more.
      isFresh = true;
      setTimeout(() => {
        isFresh = false;
      });
      void refreshFiles(cdn);
    },

    openDialog: (render) =>
      new Promise((resolve) => {
        const close: Parameters<typeof render>[0]['close'] = (result) => {
          remove();
          resolve(result);
        };
        const remove = store.addDialog({
          key: Math.random(),
          draw: () => render({ close }),
          onError(error) {
            close();
            fail(error);
          },
        });
      }),

    async confirm(question) {
      const asking = typeof question === 'string' ? { title: question } : question;
      const defaults = { confirmLabel: action.label, danger: action.danger };
      return (
        (await withBodies(context, ({ confirm }) =>
          confirm(context, { ...defaults, ...asking }),
        )) === true
      );
    },

    offerUndo({ undo: takeBack, ...words }) {
      let isUsed = false;
      function undo() {
        if (isUsed) return;
        isUsed = true;
        store.getState().forgetUndo();
        return attempt(takeBack);
      }
      tools.refresh();
      const isOffered = actions.some(({ id }) => id === 'undo');
      toast.show({
        ...words,
        type: 'success',
        action: isOffered ? { label: messages.undo, onClick: undo } : undefined,
      });
      store.hold({ undo });
    },

    report(event) {
      const { selection, clearSelection, options } = store.getState();
      if (selection === selectedAtStart) clearSelection();
      try {
        options.onAction?.(event);
      } catch (error) {
        console.error("The file browser's `onAction` threw.", error);
      }
    },
  };
  const context = Object.assign(asked, tools);
  const { needs } = action;
  await attempt(() =>
    !needs || isKeptFromNone(context, needs)
      ? action.run(context)
      : withBodies(context, ({ runOnTheRest }) => runOnTheRest(context, action, needs, wording)),
  );
}
