import type { ConflictChoice } from './conflicts';

/** What to do about taken paths. */
export interface ConflictQuestion {
  paths: string[];
  /** Those of them that are locked, or someone else's. Unless they are skipped, both are kept. */
  unchangeable: string[];
  keepsVersions: boolean;
  /** Called without a choice when the question is dismissed. */
  onAnswer(choice?: ConflictChoice): void;
}

/** Whether to upload what a folder has left behind. */
export interface LeftOutOffer {
  paths: string[];
  onAnswer(isWanted: boolean): void;
}

/** What a queue has to ask. It outlasts the dialog or the view that started the uploads. */
export interface UploadPrompts {
  questions: readonly ConflictQuestion[];
  offers: readonly LeftOutOffer[];
  /** The ids of the views that could show a question. The last one does. */
  askers: readonly string[];
}

export type Prompts = ReturnType<typeof createPrompts>;

export function createPrompts(onChange: () => void) {
  let state: UploadPrompts = { questions: [], offers: [], askers: [] };

  /** Gives a function that takes the item off its list again. */
  function put<List extends keyof UploadPrompts>(list: List, item: UploadPrompts[List][number]) {
    function set(items: readonly unknown[]) {
      state = { ...state, [list]: items };
      // With nobody left to ask, keeping both is the one answer that loses nothing.
      if (state.askers.length === 0) answerAll('keep-both');
      onChange();
    }
    set([...state[list], item]);
    return () => set(state[list].filter((it) => it !== item));
  }

  function answerAll(choice?: ConflictChoice) {
    for (const { onAnswer } of state.questions) onAnswer(choice);
  }

  return { get: () => state, put, answerAll };
}
