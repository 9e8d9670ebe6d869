import { useCdn, useToast } from '@stowage/react-core';
import { useEffect, useRef, useState } from 'react';
import { useEditorMessages } from '../messages/use-editor-messages';
import { refreshFiles } from '../queries/listings';
import type { Draft } from './draft';
import { type Base, overwrite, saveAsNew } from './save';
import { useOthersChange } from './use-others-change';
import { warnBeforeLeaving } from './warn-before-leaving';

const SAVES = { overwrite, saveAsNew };

export type SaveKind = keyof typeof SAVES;

export interface Notice {
  tone: 'info' | 'warning' | 'danger';
  text: string;
}

/** Saving and minifying an open file, one thing at a time. */
export function useEditing(opened: Base | undefined) {
  const cdn = useCdn();
  const messages = useEditorMessages();
  const toast = useToast();
  const draft = useRef<Draft>(undefined);
  const [isDirty, setDirty] = useState(false);
  const [lastSaved, setLastSaved] = useState<Base>();
  const [notice, setNotice] = useState<Notice>();
  const [busyWith, setBusyWith] = useState<SaveKind | 'minify'>();
  const isBusy = useRef(false);
  const base = lastSaved ?? opened;
  const othersChange = useOthersChange(base);
  // A save of the writer's own may be heard of before its reply.
  const warning = !busyWith && othersChange && warningOf(othersChange);

  function warningOf(change: 'saved' | 'deleted'): Notice {
    const [saved, deleted] = isDirty
      ? [messages.savedByOther, messages.deletedByOther]
      : [messages.changedWhileOpen, messages.deletedWhileOpen];
    return { tone: 'warning', text: change === 'saved' ? saved : deleted };
  }

  useEffect(() => (isDirty ? warnBeforeLeaving() : undefined), [isDirty]);

  async function exclusively(task: typeof busyWith, work: (draft: Draft) => Promise<void>) {
    if (!draft.current || isBusy.current) return;
    isBusy.current = true;
    setBusyWith(task);
    setNotice(undefined);
    await work(draft.current);
    isBusy.current = false;
    setBusyWith(undefined);
  }

  const save = (kind: SaveKind) =>
    exclusively(kind, async ({ snapshot }) => {
      if (!base) return;
      const { content, markSaved } = snapshot();
      const result = await toast.track(SAVES[kind](cdn.client, base, content), {
        loading: messages.saving,
        success: (saved) => ({
          type: 'success',
          title: messages.saved,
          action:
            kind === 'overwrite'
              ? { label: messages.undo, onClick: () => undoOverwrite(saved, base) }
              : undefined,
        }),
        error: messages.error,
      });
      if (result.ok) {
        const { overtaken } = result.data;
        markSaved();
        setLastSaved(result.data);
        if (overtaken) setNotice({ tone: 'warning', text: messages.overtook(overtaken.version) });
      } else if (result.status === 404) {
        setNotice({ tone: 'warning', text: messages.deletedByOther });
      } else if (result.error.code === 'stale_etag') {
        setNotice({ tone: 'warning', text: messages.savedByOther });
      }
      void refreshFiles(cdn);
    });

  /** Writes the old bytes back. The text stays in the editor, if that is still open, as unsaved. */
  async function undoOverwrite(saved: Base, { content }: Base) {
    if (content === undefined) return;
    const result = await toast.track(overwrite(cdn.client, saved, content), {
      loading: messages.undoing,
      success: ({ file }) => ({
        type: 'success',
        title: messages.undone,
        description: messages.overwriteUndone(file.name),
      }),
      error: messages.undoFailed,
    });
    if (result.ok) {
      setLastSaved(result.data);
      draft.current?.markUnsaved();
    }
    void refreshFiles(cdn);
  }

  const minify = (language: 'css' | 'js') =>
    exclusively('minify', async ({ text, replace, pointAt }) => {
      const content = text();
      const result = await cdn.client.files.minify({ content, language });
      // The answer is for a text that is gone, and would wipe out what was typed since.
      if (text() !== content) return;
      if (result.ok) return replace(result.data);
      cdn.report(result.error);
      const { message } = result.error;
      setNotice({ tone: 'danger', text: messages.minifyFailed(message) });
      const line = /^Line (\d+)/.exec(message)?.[1];
      if (line) pointAt(Number(line), message);
    });

  return {
    base,
    notice: notice?.tone === 'danger' ? notice : warning || notice,
    busyWith,
    isDirty,
    setDirty,
    /** For keys, which can follow an edit before React has rendered `isDirty`. */
    isDirtyNow: () => draft.current?.isDirty() ?? false,
    setDraft(opened: Draft) {
      draft.current = opened;
    },
    save,
    minify,
  };
}
