import type { CallOptions, CdnClient, Result } from '@stowage/api-client';
import { Button, type CallTitles, refresh, useCdn, useToast } from '@stowage/react-core';
import { useState } from 'react';

const TIMEOUT = 5000;

interface CallButtonProps {
  call(client: CdnClient, options: CallOptions): Promise<Result>;
  titles: CallTitles;
  children: string;
}

/** A row's button, which changes who is in the workspace and tells how that went. */
export function CallButton({ call, titles, children }: CallButtonProps) {
  const cdn = useCdn();
  const toast = useToast();
  const [isBusy, setBusy] = useState(false);

  async function press() {
    setBusy(true);
    const { ok } = await toast.track(call(cdn.client, { timeout: TIMEOUT }), titles);
    // After a failure too, whose likeliest cause is that someone else got there first.
    const refreshed = refresh(cdn, 'members', 'invitations', 'workspace');
    if (ok) await refreshed;
    setBusy(false);
  }

  return (
    <Button size="small" busy={isBusy} onClick={press}>
      {children}
    </Button>
  );
}
