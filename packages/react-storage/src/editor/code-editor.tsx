import type { OnMount } from '@monaco-editor/react';
import {
  Spinner,
  useColorScheme,
  useCoreMessages,
  useLatest,
  usePortalContainer,
} from '@stowage/react-core';
import { adoptHeadStyle } from '@stowage/react-core/dialog';
import { useEffect, useMemo } from 'react';
import { type Draft, openDraft } from './draft';
import { grammarOf, type Language } from './languages';
import type { MonacoEditor } from './load-monaco';
import { separateForm } from './text-form';
import { defineThemes, themeName } from './themes';

const PIXELS_PER_POINT = 4 / 3;

/** Escape is Monaco's for as long as it has something of its own to close. */
const NOTHING_TO_DISMISS =
  'editorTextFocus && !findWidgetVisible && !suggestWidgetVisible && !editorHasSelection && !editorHasMultipleSelections && !inSnippetMode && !markersNavigationVisible';

interface CodeEditorProps {
  /** From `loadMonaco`. */
  Editor: MonacoEditor;
  label: string;
  /** The file's text as it was opened. */
  stored: string;
  language: Language;
  /** In points. */
  fontSize: number;
  readOnly: boolean;
  onReady(draft: Draft): void;
  onDirtyChange(isDirty: boolean): void;
  onEscape(): void;
}

/** Monaco itself. */
export function CodeEditor({
  Editor,
  label,
  stored,
  language,
  fontSize,
  readOnly,
  ...on
}: CodeEditorProps) {
  const { loading, close } = useCoreMessages();
  const scheme = useColorScheme();
  const latest = useLatest(on);
  const { form, text } = useMemo(() => separateForm(stored), [stored]);
  const container = usePortalContainer();
  // The comment is put there by monaco-build.ts.
  useEffect(() => adoptHeadStyle(container, '/*monaco*/'), [container]);

  const start: OnMount = (view, monaco) => {
    const closing = view.addAction({
      id: 'stowage.close',
      label: close,
      keybindings: [monaco.KeyCode.Escape],
      keybindingContext: NOTHING_TO_DISMISS,
      run: () => latest.current.onEscape(),
    });
    view.onDidDispose(() => closing.dispose());
    view.focus();
    on.onReady(openDraft(monaco, view, form, on.onDirtyChange));
  };

  return (
    <Editor
      className="stw-code"
      defaultValue={text}
      language={grammarOf(language)}
      theme={themeName(scheme)}
      loading={<Spinner label={loading} />}
      options={{
        ariaLabel: label,
        readOnly,
        fontSize: fontSize * PIXELS_PER_POINT,
        minimap: { enabled: false },
        padding: { top: 12, bottom: 12 },
        wordWrap: 'on',
        // Enter starts a line, whatever word is being offered. Tab takes the offer.
        acceptSuggestionOnEnter: 'off',
        // Monaco would offer to remove them, and box the letters of other scripts as suspicious.
        unusualLineTerminators: 'off',
        unicodeHighlight: { ambiguousCharacters: false },
      }}
      beforeMount={defineThemes}
      onMount={start}
    />
  );
}
