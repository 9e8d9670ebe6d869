import type { Monaco } from '@monaco-editor/react';
import type { editor } from 'monaco-editor';
import { formAfter, restoreForm, type TextForm } from './text-form';

const MARKER_OWNER = 'stowage';

/** The text in an open editor. */
export interface Draft {
  /** Plain, with nothing of the file's form. Empty once the editor has closed. */
  text(): string;
  isDirty(): boolean;
  /** The text to store, and a way to say that it has been. Typing may go on in between. */
  snapshot(): { content: string; markSaved(): void };
  /** Says that what is stored is no longer this text. */
  markUnsaved(): void;
  /** Replaces the whole text, as one step that can be undone. */
  replace(text: string): void;
  /** Goes to a line, and underlines it until the next edit. */
  pointAt(line: number, message: string): void;
}

export function openDraft(
  monaco: Monaco,
  view: editor.IStandaloneCodeEditor,
  storedForm: TextForm,
  onDirtyChange: (isDirty: boolean) => void,
): Draft {
  const model = view.getModel() as editor.ITextModel;
  // Undo returns to an earlier state's id, and so to its form.
  const state = () => model.getAlternativeVersionId();
  const forms = new Map([[state(), storedForm]]);
  let form = storedForm;
  let savedState = state();
  const isDirty = () => !model.isDisposed() && state() !== savedState;

  model.onDidChangeContent(({ changes }) => {
    form = forms.get(state()) ?? formAfter(form, changes);
    forms.set(state(), form);
    monaco.editor.setModelMarkers(model, MARKER_OWNER, []);
    onDirtyChange(isDirty());
  });

  return {
    text: () => view.getValue(),
    isDirty,

    snapshot() {
      const taken = state();
      view.pushUndoStop();
      return {
        content: restoreForm(form, model.getValue()),
        markSaved() {
          savedState = taken;
          onDirtyChange(isDirty());
        },
      };
    },

    markUnsaved() {
      savedState = Number.NaN;
      onDirtyChange(isDirty());
    },

    replace(text) {
      view.pushUndoStop();
      view.executeEdits(MARKER_OWNER, [{ range: model.getFullModelRange(), text }]);
      view.pushUndoStop();
      view.focus();
    },

    pointAt(line, message) {
      const range = model.validateRange(new monaco.Range(line, 1, line, Number.MAX_SAFE_INTEGER));
      const marker = { ...range, message, severity: monaco.MarkerSeverity.Error };
      monaco.editor.setModelMarkers(model, MARKER_OWNER, [marker]);
      view.setPosition(range.getStartPosition());
      view.revealLineInCenter(line);
      view.focus();
    },
  };
}
