import type { UserSession } from '@stowage/api-client';
import {
  Button,
  ErrorState,
  refresh,
  Skeleton,
  useCdn,
  useCdnQuery,
  useFormat,
  useToast,
} from '@stowage/react-core';
import { Badge } from '@stowage/react-core/controls';
import { useState } from 'react';
import { useLeaveGuard } from '../leaving/use-leave-guard';
import { messages } from '../messages';
import { useLogOut } from '../session/use-log-out';
import { Section } from './section';

export function SessionsSection() {
  const { data, error, refetch } = useCdnQuery(
    ['security', 'sessions'],
    (client, options) => client.security.sessions(options),
    { gcTime: 0 },
  );
  return (
    <Section title={messages.sessions} hint={messages.sessionsHint}>
      {data ? (
        <ul className="sessions">
          {data.map((session) => (
            <SessionItem key={session.id} session={session} />
          ))}
        </ul>
      ) : error ? (
        <ErrorState error={error} onRetry={refetch} />
      ) : (
        <Skeleton height={60} />
      )}
    </Section>
  );
}

function SessionItem({ session }: { session: UserSession }) {
  const cdn = useCdn();
  const format = useFormat();
  const toast = useToast();
  const [logOut, question] = useLeaveGuard(useLogOut());
  const [isBusy, setBusy] = useState(false);
  const { id, isCurrent, browser, system, address, createdAt, lastUsedAt } = session;

  async function end() {
    setBusy(true);
    const titles = { success: messages.sessionEnded, error: messages.notDone };
    await toast.track(cdn.client.security.endSession(id), titles);
    await refresh(cdn, 'security');
    setBusy(false);
  }

  const facts = [
    address,
    createdAt && messages.signedInOn(format.dateTime(createdAt)),
    !isCurrent && messages.lastUsedOn(format.dateTime(lastUsedAt, { dateStyle: 'medium' })),
  ];
  return (
    <li>
      <div>
        <p>
          {messages.device(browser, system)}{' '}
          {isCurrent && <Badge tone="accent">{messages.thisBrowser}</Badge>}
        </p>
        <p className="stw-muted stw-small">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <Button size="small" busy={isBusy} onClick={isCurrent ? logOut : end}>
        {messages.endSession}
      </Button>
      {question}
    </li>
  );
}
