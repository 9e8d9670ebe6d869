/** Whether a URL's `hostname` can only mean this machine. */
export function isLoopback(hostname: string): boolean {
  return /^((.+\.)?localhost\.?|127(\.\d+){3}|\[::1\])$/i.test(hostname);
}
