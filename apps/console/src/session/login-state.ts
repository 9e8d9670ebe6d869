import { useLocation } from 'react-router';

/** The router's location state, carried through the login and register pages. */
export interface LoginState {
  /** The address that they asked for. */
  from?: string;
  /** They have pressed Accept Invitation already. */
  hasAccepted?: boolean;
}

export function useLoginState(): LoginState {
  const { state, search } = useLocation();
  // Single sign-on leaves the console, so the server hands `from` back in the query.
  return state ?? { from: new URLSearchParams(search).get('from') ?? undefined };
}
