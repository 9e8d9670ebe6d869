import { useCdnQuery } from '@stowage/react-core';
import { useSearchParams } from 'react-router';

export function invitationPath(token: string): string {
  return `/app/invitation/${encodeURIComponent(token)}`;
}

/** The query string that carries an invitation through the login and register pages. */
export function invitationSearch(token: string): string {
  return `?${new URLSearchParams({ invitation: token })}`;
}

export function useInvitation(token: string) {
  return useCdnQuery(
    ['invitation', token],
    (client, options) => client.invitations.lookUp(token, options),
    { enabled: token !== '' },
  );
}

/** The invitation that someone is signing in or registering for, if there is one. */
export function usePendingInvitation() {
  const token = useSearchParams()[0].get('invitation') ?? '';
  return { token, search: token && invitationSearch(token), invitation: useInvitation(token).data };
}
