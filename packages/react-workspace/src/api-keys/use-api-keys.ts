import { useCdnQuery } from '@stowage/react-core';
import { REFRESH_PERIOD } from '../loading/refresh-period';

export function useApiKeys() {
  return useCdnQuery(['apiKeys'], (client, options) => client.apiKeys.list(options), {
    refetchInterval: REFRESH_PERIOD,
    // A question about revoking must list the keys as they are now.
    refetchOnMount: 'always',
  });
}
