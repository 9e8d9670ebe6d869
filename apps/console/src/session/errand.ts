import { useLocation } from 'react-router';

/** What the history keeps for someone on their way through the login and register pages. */
export interface Errand {
  /** The address that they asked for. */
  from?: string;
  /** They have pressed Accept Invitation already. */
  hasAccepted?: boolean;
}

export function useErrand(): Errand {
  return useLocation().state ?? {};
}
