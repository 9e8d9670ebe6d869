import type { Visit } from '@stowage/api-client';
import { CdnProvider, ErrorState, Spinner, Themed, useFormat } from '@stowage/react-core';
import { Avatar } from '@stowage/react-core/controls';
import { Unlink } from 'lucide-react';
import { useEffect } from 'react';
import { language, locale } from '../language';
import { Notice } from '../layout/notice';
import { FileRequest } from './file-request';
import { messages } from './messages';
import { PasswordForm } from './password-form';
import { SharedFile } from './shared-file';
import { SharedFolder } from './shared-folder';
import { useVisit } from './use-visit';

const APPEARANCE = {
  theme: 'system',
  variables: { fontFamily: '"Inter Variable", system-ui, sans-serif' },
} as const;

const WIDGET_MESSAGES = { storage: { home: messages.top } };

/** What a share link opens. Until it has, nothing is said of what it is to, or whose it is. */
export function VisitPage({ secret }: { secret: string }) {
  const { state, open } = useVisit(secret);
  const isOpen = state.step === 'open';
  return (
    <CdnProvider
      identity={String(isOpen)}
      getToken={isOpen ? state.getToken : undefined}
      appearance={APPEARANCE}
      language={language}
      locale={locale}
      messages={WIDGET_MESSAGES}
    >
      <Themed className="app">
        {isOpen ? (
          <OpenVisit visit={state.visit} />
        ) : (
          <main className="splash">
            {state.step === 'opening' && <Spinner label={messages.opening} />}
            {state.step === 'locked' && <PasswordForm refusal={state.error} onSubmit={open} />}
            {state.step === 'failed' && <ErrorState error={state.error} onRetry={() => open()} />}
            {state.step === 'ended' && (
              <Notice icon={<Unlink />} title={messages.ended}>
                <p className="stw-muted">{messages.endedHint}</p>
              </Notice>
            )}
          </main>
        )}
      </Themed>
    </CdnProvider>
  );
}

function OpenVisit({ visit: { workspace, entry, message, expiresAt } }: { visit: Visit }) {
  const format = useFormat();
  const title = entry ? entry.name || messages.files : messages.request;
  useEffect(() => {
    const plain = document.title;
    document.title = `${title} · ${workspace.name}`;
    return () => {
      document.title = plain;
    };
  }, [title, workspace.name]);
  const note = message && (
    <p className="visit-message" dir="auto">
      {message}
    </p>
  );

  return (
    <div className="visit" data-kind={entry?.kind ?? 'request'}>
      <header className="visit-header">
        <Avatar kind="logos" name={workspace.name} pictureId={workspace.logo} />
        <span className="visit-workspace stw-truncate">
          <bdi>{workspace.name}</bdi>
        </span>
        {expiresAt && (
          <span className="stw-muted stw-small">{messages.until(format.dateTime(expiresAt))}</span>
        )}
      </header>
      <main className="visit-card stw-card">
        {entry?.kind === 'file' && <SharedFile id={entry.id}>{note}</SharedFile>}
        {entry?.kind === 'folder' && <SharedFolder title={title}>{note}</SharedFolder>}
        {!entry && <FileRequest workspace={workspace.name}>{note}</FileRequest>}
      </main>
    </div>
  );
}
