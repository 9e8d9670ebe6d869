import { createCdnClient, type User } from '@stowage/api-client';
import { useQuery } from '@tanstack/react-query';
import { createContext, useContext, useState } from 'react';

const RETRIES = 3;
const RETRY_DELAY = 1000;
const REFRESH_PERIOD = 60_000;

export interface Session {
  /** Null when signed out, and undefined until the server has said. */
  user: User | null | undefined;
  /** This tab's workspace. Another tab's choice doesn't change it. */
  workspaceId: string | null;
  setWorkspaceId(id: string | null): void;
  refreshUser(): Promise<unknown>;
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('useSession must be used below <App>.');
  return session;
}

/** For what is shown only to someone who is signed in. */
export function useUser(): User {
  const { user } = useSession();
  if (!user) throw new Error('useUser must be used below <SignedIn>.');
  return user;
}

export function useSessionState(): Session {
  const { data: user, refetch } = useQuery({
    queryKey: ['user'],
    queryFn: fetchUser,
    refetchInterval: REFRESH_PERIOD,
  });

  // The server's memory of the choice counts only at the moment that someone signs in.
  const [choice, setChoice] = useState<{ userId?: string; workspaceId: string | null }>({
    workspaceId: null,
  });
  if (choice.userId !== user?.id)
    setChoice({ userId: user?.id, workspaceId: user?.workspaceId ?? null });

  return {
    user,
    workspaceId: choice.workspaceId,
    setWorkspaceId: (workspaceId) => setChoice({ ...choice, workspaceId }),
    refreshUser: refetch,
  };
}

async function fetchUser(): Promise<User | null> {
  const client = createCdnClient({ baseUrl: '' });
  for (let retry = 1; ; retry++) {
    const result = await client.auth.me();
    if (result.ok) return result.data;
    if (result.status === 401) return null;
    if (retry > RETRIES) break;
    console.warn(`Retry attempt ${retry}/${RETRIES} for auth/me`);
    await new Promise((resume) => setTimeout(resume, RETRY_DELAY));
  }
  console.error('Maximum retry attempts reached for auth/me');
  return null;
}
