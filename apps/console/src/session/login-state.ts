import { useLocation } from 'react-router';

/** The router's location state, carried through the login and register pages. */
export interface LoginState {
  /** The address that they asked for. */
  from?: string;
  /** They have pressed Accept Invitation already. */
  hasAccepted?: boolean;
}

export function useLoginState(): LoginState {
  return useLocation().state ?? {};
}
