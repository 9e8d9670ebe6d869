import { useCdnQuery, useFeature } from '@stowage/react-core';

/** How the user signs in. It stays undefined on a server that has only passwords. */
export function useSecurity() {
  return useCdnQuery(['security'], (client, options) => client.security.get(options), {
    enabled: useFeature('secondFactor') === true,
  });
}
