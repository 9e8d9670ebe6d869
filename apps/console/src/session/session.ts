import type { CdnError } from '@stowage/api-client';
import { createContext, useContext } from 'react';
import type { SessionUser } from './user-query';

export interface Session {
  /** Null when signed out, and undefined until the server has said. */
  user: SessionUser | null | undefined;
  refreshUser(): Promise<unknown>;
  /** Shows the login, and drops whatever was unsaved. */
  forgetUser(): void;
  /** This tab's workspace. Another tab's choice doesn't change it. */
  workspaceId: string | null;
  setWorkspaceId(id: string | null): void;
  /** Hears of every call that fails, since any may be the first sign that access has ended. */
  noteFailure(error: CdnError): void;
  /** The last `not_found`, which may mean that the workspace is no longer the user's. */
  lastRefusal: CdnError | undefined;
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('useSession must be used below <App>.');
  return session;
}

/** For what is shown only to someone who is signed in. */
export function useUser(): SessionUser {
  const { user } = useSession();
  if (!user) throw new Error('useUser must be used below <SignedIn>.');
  return user;
}
