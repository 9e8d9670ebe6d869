import { type CdnError, createCdnClient, type Visit } from '@stowage/api-client';
import { useEffect, useState } from 'react';

type State =
  | { step: 'opening' | 'ended' }
  | { step: 'locked' | 'failed'; error: CdnError }
  | { step: 'open'; visit: Visit; getToken(): Promise<string> };

/** Opens a link, and renews its token for as long as the link lasts. */
export function useVisit(secret: string) {
  const [state, setState] = useState<State>({ step: 'opening' });
  const [opener] = useState(() => createOpener(secret, setState));
  useEffect(() => opener.begin(), [opener]);
  return { state, open: opener.open };
}

function createOpener(secret: string, setState: (state: State) => void) {
  const { shares } = createCdnClient({ baseUrl: '' });
  let last: { token: string; isUsed: boolean } | undefined;
  let hasBegun = false;

  async function getToken(): Promise<string> {
    if (!last || last.isUsed) {
      const result = await shares.open({ secret, token: last?.token });
      if (result.status === 404) setState({ step: 'ended' });
      if (!result.ok && result.status === 401) setState({ step: 'locked', error: result.error });
      if (!result.ok) throw new Error(result.error.message);
      last = { token: result.data.token, isUsed: false };
    }
    last.isUsed = true;
    return last.token;
  }

  async function open(password?: string): Promise<void> {
    const result = await shares.open({ secret, password });
    if (result.ok) {
      last = { token: result.data.token, isUsed: false };
      setState({ step: 'open', visit: result.data, getToken });
    } else if (result.status === 404) setState({ step: 'ended' });
    else {
      const isLocked = result.status === 401 || password !== undefined;
      setState({ step: isLocked ? 'locked' : 'failed', error: result.error });
    }
  }

  return {
    open,
    /** Once, or the link would count two visits. */
    begin() {
      if (!hasBegun) void open();
      hasBegun = true;
    },
  };
}
