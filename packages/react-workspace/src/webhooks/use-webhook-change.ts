import type { Result } from '@stowage/api-client';
import { type CallTitles, refresh, SLOW_AFTER, useCdn, useToast } from '@stowage/react-core';

/** Follows a call that changes a webhook or its history with a toast, and refreshes both. */
export function useWebhookChange() {
  const cdn = useCdn();
  const toast = useToast();
  return async <Data>(call: Promise<Result<Data>>, titles: CallTitles<Data>) => {
    const result = await toast.track(call, { slowAfter: SLOW_AFTER, ...titles });
    void refresh(cdn, 'webhooks', 'webhookDeliveries');
    return result;
  };
}
