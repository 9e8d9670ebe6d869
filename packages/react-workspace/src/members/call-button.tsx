import type { CdnClient, Result } from '@stowage/api-client';
import { Button, type CallTitles, useCdn } from '@stowage/react-core';
import { useState } from 'react';
import { useMemberChange } from './use-member-change';

interface CallButtonProps<Data> {
  call(client: CdnClient): Promise<Result<Data>>;
  titles: CallTitles<Data>;
  children: string;
}

/** A row's button, which acts at once and tells how that went. */
export function CallButton<Data>({ call, titles, children }: CallButtonProps<Data>) {
  const { client } = useCdn();
  const change = useMemberChange();
  const [isBusy, setBusy] = useState(false);

  async function press() {
    setBusy(true);
    await change(call(client), titles);
    setBusy(false);
  }

  return (
    <Button size="small" busy={isBusy} onClick={press}>
      {children}
    </Button>
  );
}
