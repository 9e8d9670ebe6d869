import { useCdn, useToast } from '@stowage/react-core';
import { messages } from '../messages';
import { useSession } from './session';

export function useLogOut(): () => Promise<void> {
  const { client } = useCdn();
  const { refreshUser, forgetUser } = useSession();
  const toast = useToast();
  return async () => {
    const { ok } = await toast.track(client.auth.logOut(), {
      loading: messages.loggingOut,
      success: messages.loggedOut,
      error: messages.logoutFailed,
    });
    if (ok) forgetUser();
    await refreshUser();
  };
}
