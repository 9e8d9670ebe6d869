import type { Actor } from '@stowage/api-client';
import { canManageKeys } from '@stowage/api-client/rules';
import { useFeature, useFormat } from '@stowage/react-core';
import type { ReactNode } from 'react';
import { useApiKeys } from '../api-keys/use-api-keys';
import { Loaded } from '../loading/loaded';
import { useWorkspaceMessages } from '../messages/use-messages';

interface KeysOfMemberProps {
  actor: Actor;
  userId: string;
  /** Shown under the list, if there are any. */
  children?: ReactNode;
}

/** The API keys that would be revoked with someone's membership. */
export function KeysOfMember(props: KeysOfMemberProps) {
  const messages = useWorkspaceMessages();
  if (!useFeature('keyMakers')) return null;
  if (canManageKeys(props.actor)) return <KeyList {...props} />;
  return <p className="stw-muted">{messages.anyKeysRevoked}</p>;
}

function KeyList({ userId, children }: KeysOfMemberProps) {
  const messages = useWorkspaceMessages();
  const format = useFormat();
  return (
    <Loaded query={useApiKeys()}>
      {(keys) => {
        const theirs = keys.filter(({ createdBy }) => createdBy?.id === userId);
        const untraced = keys.filter(({ createdBy }) => !createdBy).map(({ name }) => name);
        return (
          <div className="stw-member-keys">
            <p>{theirs.length > 0 ? messages.keysRevoked : messages.noKeysRevoked}</p>
            {theirs.length > 0 && (
              <ul>
                {theirs.map(({ id, name, lastUsedAt }) => (
                  <li key={id}>
                    <span className="stw-record-name">{name}</span>
                    <span className="stw-muted stw-small">
                      {lastUsedAt
                        ? messages.lastUsedOn(format.dateTime(lastUsedAt))
                        : messages.noUse}
                    </span>
                  </li>
                ))}
              </ul>
            )}
            {theirs.length > 0 && children}
            {untraced.length > 0 && (
              <p className="stw-muted stw-small">{messages.untracedKeys(untraced)}</p>
            )}
          </div>
        );
      }}
    </Loaded>
  );
}
