import type { Access, Entry } from '@stowage/api-client';
import { useCdn, useToast } from '@stowage/react-core';
import { Segmented } from '@stowage/react-core/controls';
import { Globe, Lock } from 'lucide-react';
import { useState } from 'react';
import { useDetailsMessages } from '../messages/use-details-messages';
import { refreshFiles } from '../queries/listings';
import { PublicExceptions } from './public-exceptions';
import { Section } from './section';

export function AccessChoice({ entry, canChange }: { entry: Entry; canChange: boolean }) {
  const cdn = useCdn();
  const messages = useDetailsMessages();
  const toast = useToast();
  const [pending, setPending] = useState<Access>();

  async function choose(access: Access, clearExceptions = false) {
    // Two calls at once could land in either order.
    if (pending) return;
    setPending(access);
    const result = await cdn.client.files.setAccess({ uuid: entry.uuid, access, clearExceptions });
    if (!result.ok) toast.fail(messages.accessFailed, result);
    await refreshFiles(cdn);
    setPending(undefined);
  }

  return (
    <Section title={messages.access}>
      {canChange && (
        <Segmented<Access>
          label={messages.access}
          options={[
            { value: 'inherit', label: messages.accessInherit },
            { value: 'private', label: messages.private },
            { value: 'public', label: messages.accessPublic },
          ]}
          value={pending ?? entry.access}
          onChange={(access) => choose(access)}
        />
      )}
      <p className="stw-access-state stw-muted stw-small" aria-live="polite">
        {entry.private ? <Lock /> : <Globe />}
        {(entry.private ? messages.accessIsPrivate : messages.accessIsPublic)(
          entry.access === 'inherit',
        )}
      </p>
      {entry.kind === 'folder' && entry.private && (
        <PublicExceptions
          folder={entry}
          isBusy={pending !== undefined}
          onMakePrivate={canChange ? () => choose(entry.access, true) : undefined}
        />
      )}
    </Section>
  );
}
