import type { FileEntry } from '@stowage/api-client';
import { can, obstacleTo } from '@stowage/api-client/rules';
import { Button, useActor, useCoreMessages, useFormat } from '@stowage/react-core';
import { Badge } from '@stowage/react-core/controls';
import { Dialog, FormDialog } from '@stowage/react-core/dialog';
import { type KeyboardEvent, useState } from 'react';
import { useEditorMessages } from '../messages/use-editor-messages';
import type { OfferedAction } from '../tables/file-action';
import { isChord } from '../tables/keys';
import { lockOf } from '../ui/reasons';
import { StatusBadge } from '../ui/status-badge';
import { CodeEditor } from './code-editor';
import { EditorToolbar } from './editor-toolbar';
import { languageOf } from './languages';
import { NoText } from './no-text';
import { type Notice, type SaveKind, useEditing } from './use-editing';
import { useOpenedFile } from './use-opened-file';

const DEFAULT_FONT_SIZE = 16;

export interface EditorDialogProps {
  /** The version to open. Its content is fetched afresh. */
  file: FileEntry;
  /** Opens whichever version of that file is the newest by now. */
  newest?: boolean;
  /** Shows the text without the means to change it, as for someone without `files:write`. */
  readOnly?: boolean;
  /** The way to download a file that is no text, if there is one. */
  downloadOf?(file: FileEntry): OfferedAction | undefined;
  onClose(): void;
}

/** The full-screen editor. It stays open after a save, on whatever that save made. */
export default function EditorDialog({
  file,
  newest,
  readOnly,
  downloadOf,
  onClose,
}: EditorDialogProps) {
  const messages = useEditorMessages();
  const { cancel } = useCoreMessages();
  const format = useFormat();
  const { data: actor } = useActor();
  const query = useOpenedFile(file, newest);
  const opened = query.data?.kind === 'text' ? query.data : undefined;
  const { base, isDirty, busyWith, ...editing } = useEditing(opened);
  const [language, setLanguage] = useState(languageOf(file.name));
  const [fontSize, setFontSize] = useState(DEFAULT_FONT_SIZE);
  const [isAsking, setAsking] = useState(false);

  const shown = base?.file ?? file;
  const { name, version } = shown;
  const isWriter = !readOnly && !!actor && can(actor, 'files:write');
  const isKept = obstacleTo(shown, 'files:write') !== null;
  const canEdit = isWriter && !isKept && !!opened?.isUtf8;
  // What is saved under review must not displace what is served.
  const canOverwrite = canEdit && !actor?.limits.review;
  const usualSave = actor?.versions || !canOverwrite ? 'saveAsNew' : 'overwrite';
  const whyReadOnly =
    isWriter && isKept
      ? (lockOf(shown, messages, format) ?? messages.readOnlyFile)
      : opened && !opened.isUtf8 && messages.isNotUtf8;
  const notice: Notice | undefined = whyReadOnly
    ? { tone: 'info', text: whyReadOnly }
    : editing.notice;

  const requestClose = () => (editing.isDirtyNow() ? setAsking(true) : onClose());

  function saveOnShortcut(event: KeyboardEvent) {
    if (!isChord(event, 'Mod+S')) return;
    event.preventDefault();
    if (canEdit && editing.isDirtyNow() && !isAsking) void editing.save(usualSave);
  }

  const cancelButton = <Button onClick={requestClose}>{cancel}</Button>;
  const saveButton = (kind: SaveKind) => (
    <Button
      variant={kind === usualSave ? 'primary' : 'secondary'}
      busy={busyWith === kind}
      onClick={() => editing.save(kind)}
    >
      {messages[kind]}
    </Button>
  );

  return (
    // Keys bubble here through the dialog's portal, from its buttons as well as from the text.
    <div hidden onKeyDownCapture={saveOnShortcut}>
      <Dialog
        size="full"
        title={messages.editFile(name)}
        onEscapeKeyDown={leaveToMonaco}
        onClose={requestClose}
        actions={!opened && cancelButton}
      >
        {opened ? (
          <div className="stw-editor" data-dirty={isDirty || undefined}>
            <EditorToolbar
              language={language}
              fontSize={fontSize}
              isMinifying={busyWith === 'minify'}
              onLanguageChange={setLanguage}
              onFontSizeChange={setFontSize}
              onMinify={canEdit ? editing.minify : undefined}
            >
              <Badge>{messages.versionNumber(version)}</Badge>
              {base?.file.uuid !== base?.newest.uuid && <Badge>{messages.olderVersion}</Badge>}
              <StatusBadge file={shown} />
              {!canEdit && <Badge>{messages.readOnlyText}</Badge>}
              {isDirty && <Badge tone="warning">{messages.unsavedChanges}</Badge>}
              {/* Up here, because at the dialog's foot each save's toast would cover them. */}
              <div className="stw-editor-actions">
                {cancelButton}
                {canOverwrite && saveButton('overwrite')}
                {canEdit && saveButton('saveAsNew')}
              </div>
            </EditorToolbar>
            {notice && (
              <p className="stw-editor-notice" role="alert" data-tone={notice.tone}>
                {notice.text}
              </p>
            )}
            <div className="stw-editor-text">
              <CodeEditor
                Editor={opened.Editor}
                label={messages.contentsOf(name)}
                stored={opened.content}
                language={language}
                fontSize={fontSize}
                readOnly={!canEdit}
                onReady={editing.setDraft}
                onDirtyChange={editing.setDirty}
                onEscape={requestClose}
              />
            </div>
          </div>
        ) : (
          <NoText query={query} downloadOf={downloadOf} />
        )}
      </Dialog>
      {isAsking && (
        <FormDialog
          danger
          title={messages.discardChanges}
          description={messages.discardChangesHint(name)}
          submitLabel={messages.discard}
          onSubmit={onClose}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}

function leaveToMonaco(event: Event): void {
  if ((event.target as Element).closest('.stw-code')) event.preventDefault();
}
