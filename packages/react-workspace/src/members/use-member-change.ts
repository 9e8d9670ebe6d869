import type { Result } from '@stowage/api-client';
import { type CallTitles, refresh, SLOW_AFTER, useCdn, useToast } from '@stowage/react-core';

/** Follows a call that changes who is in the workspace, and gives whether it succeeded. */
export function useMemberChange() {
  const cdn = useCdn();
  const toast = useToast();
  return async <Data>(call: Promise<Result<Data>>, titles: CallTitles<Data>): Promise<boolean> => {
    const { ok } = await toast.track(call, { slowAfter: SLOW_AFTER, ...titles });
    // After a failure too, whose likeliest cause is that someone else got there first.
    const refreshed = refresh(cdn, 'members', 'invitations', 'workspace', 'apiKeys');
    if (ok) await refreshed;
    return ok;
  };
}
