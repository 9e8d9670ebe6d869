import { useCdn } from '@stowage/react-core';

/** The server's address as a program outside this page needs it: absolute, with no final slash. */
export function useServerUrl(): string {
  const { baseUrl } = useCdn().client.options;
  return new URL(baseUrl || '/', location.href).href.replace(/\/+$/, '');
}
