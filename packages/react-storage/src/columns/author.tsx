import { can } from '@stowage/api-client/rules';
import { useActor, useCdnQuery } from '@stowage/react-core';
import { useLazyMessages } from '../messages/lazy-messages';

/** A member by name, for a caller who may list them. A token's subject is shown as its backend gave it. */
export function Author({ subject }: { subject: string }) {
  const messages = useLazyMessages();
  const { data: actor } = useActor({ refetchOnMount: false });
  const { data: members, isLoading } = useCdnQuery(
    ['members', 'authors'],
    (client, options) => client.members.list(options),
    {
      enabled: actor !== undefined && can(actor, 'members:read'),
      staleTime: 60_000,
    },
  );
  if (subject.startsWith('key:')) return messages.authorIsApiKey;
  if (subject.startsWith('upload-key:')) return messages.authorIsUploadKey;
  if (subject.startsWith('share:')) return messages.authorIsVisitor;
  return isLoading ? null : (members?.find(({ id }) => id === subject)?.name ?? subject);
}
