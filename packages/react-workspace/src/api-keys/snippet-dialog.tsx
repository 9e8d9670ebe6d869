import { Button } from '@stowage/react-core';
import { CopyBox, Segmented } from '@stowage/react-core/controls';
import { Dialog } from '@stowage/react-core/dialog';
import { useState } from 'react';
import { Notice } from '../layout/notice';
import { useWorkspaceMessages } from '../messages/use-messages';
import { useServerUrl } from '../snippets/use-server-url';
import { type Language, type SnippetKey, snippetsFor } from './snippets';

interface SnippetDialogProps {
  apiKey: SnippetKey & { name: string };
  onClose(): void;
}

/** How to use a key and, for one that was just made, its secret. */
export function SnippetDialog({ apiKey, onClose }: SnippetDialogProps) {
  const messages = useWorkspaceMessages();
  const snippets = snippetsFor(useServerUrl(), apiKey);
  const [chosen, setChosen] = useState<Language>('curl');
  const code = snippets.find(({ language }) => language === chosen)?.code;

  return (
    <Dialog
      size="medium"
      title={apiKey.name}
      persistent={apiKey.secret !== undefined}
      actions={<Button onClick={onClose}>{messages.done}</Button>}
      onClose={onClose}
    >
      {apiKey.secret && (
        <div className="stw-field">
          <Notice tone="warning">{messages.secretWarning}</Notice>
          <CopyBox label={messages.copyKey} text={apiKey.secret} />
        </div>
      )}
      <div className="stw-field">
        <Segmented
          label={messages.snippet}
          options={snippets.map(({ language }) => ({ label: language, value: language }))}
          value={chosen}
          onChange={setChosen}
        />
        <p className="stw-field-note">{messages.snippetHints[chosen]}</p>
        {code && <CopyBox label={messages.copySnippet} text={code} />}
      </div>
    </Dialog>
  );
}
