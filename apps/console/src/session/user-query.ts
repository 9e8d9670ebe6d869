import { createCdnClient, type User } from '@stowage/api-client';
import { queryOptions } from '@tanstack/react-query';
import { hasUnsavedWork } from '../leaving/unsaved-work';
import { rememberUser } from './remembered';

const RETRIES = 3;
const RETRY_DELAY = 1000;
const REFRESH_PERIOD = 60_000;

export interface SessionUser extends User {
  /** The session has ended, and the page is kept for its unsaved work until they sign in again. */
  isExpired?: boolean;
}

/** Who is signed in, or null. It lives above `CdnProvider`, whose identity it decides. */
export const userQuery = queryOptions({
  queryKey: ['user'],
  async queryFn({ client, queryKey, signal }) {
    const user = await fetchUser(client.getQueryData<SessionUser | null>(queryKey), signal);
    rememberUser(user?.isExpired ? null : user);
    return user;
  },
  networkMode: 'always',
  refetchInterval: REFRESH_PERIOD,
  // Being signed out by a network fault leaves the cookie, so reconnecting signs the user in.
  refetchOnReconnect: true,
  // The first fetch starts beside the route's chunks, and needs no repeat when they arrive.
  refetchOnMount: false,
});

async function fetchUser(
  known: SessionUser | null | undefined,
  signal: AbortSignal,
): Promise<SessionUser | null> {
  const client = createCdnClient({ baseUrl: '' });
  for (let retry = 1; ; retry++) {
    const result = await client.auth.me({ signal });
    signal.throwIfAborted();
    if (result.ok) return result.data;
    // Signing out would cancel an upload or drop an edit.
    if (known && hasUnsavedWork())
      return result.status === 401 ? { ...known, isExpired: true } : known;
    if (result.status === 401) return null;
    if (retry > RETRIES) break;
    console.warn(`Retry attempt ${retry}/${RETRIES} for auth/me`);
    await new Promise((resume) => setTimeout(resume, RETRY_DELAY));
  }
  console.error('Maximum retry attempts reached for auth/me');
  return null;
}
