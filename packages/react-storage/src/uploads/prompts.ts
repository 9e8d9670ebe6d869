import type { UploadQueue } from '@stowage/api-client';
import type { ConflictChoice } from './conflicts';

/** What to do about taken paths. */
export interface Question {
  paths: string[];
  keepsVersions: boolean;
  /** Called without a choice when the question is dismissed. */
  onAnswer(choice?: ConflictChoice): void;
}

/** Whether to upload what a folder has left behind. */
export interface Offer {
  paths: string[];
  onAnswer(isWanted: boolean): void;
}

interface State {
  questions: readonly Question[];
  offers: readonly Offer[];
  /** The ids of the components that could show a question. The last one does. */
  askers: readonly string[];
}

export type Prompts = ReturnType<typeof createPrompts>;

const stores = new WeakMap<UploadQueue, Prompts>();

/** What a queue's uploads have to ask. It outlasts the dialog or the view that started them. */
export function promptsOf(queue: UploadQueue): Prompts {
  const prompts = stores.get(queue) ?? createPrompts();
  stores.set(queue, prompts);
  return prompts;
}

function createPrompts() {
  const listeners = new Set<() => void>();
  let state: State = { questions: [], offers: [], askers: [] };

  /** Gives a function that takes the item off its list again. */
  function put<List extends keyof State>(list: List, item: State[List][number]) {
    function set(items: readonly unknown[]) {
      state = { ...state, [list]: items };
      for (const listener of listeners) listener();
    }
    set([...state[list], item]);
    return () => set(state[list].filter((it) => it !== item));
  }

  /** With nobody left to ask, keeping both is the one answer that loses nothing. */
  function answerIfUnseen() {
    if (state.askers.length > 0) return;
    for (const { onAnswer } of state.questions) onAnswer('keep-both');
  }

  return {
    getState: () => state,
    subscribe(listener: () => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },

    addAsker(id: string) {
      const remove = put('askers', id);
      return () => {
        remove();
        answerIfUnseen();
      };
    },

    async ask(paths: string[], keepsVersions: boolean) {
      let remove: (() => void) | undefined;
      const choice = await new Promise<ConflictChoice | undefined>((onAnswer) => {
        remove = put('questions', { paths, keepsVersions, onAnswer });
        answerIfUnseen();
      });
      remove?.();
      return choice;
    },

    offer(paths: string[], upload: () => void) {
      const remove = put('offers', {
        paths,
        onAnswer(isWanted) {
          remove();
          if (isWanted) upload();
        },
      });
    },
  };
}
