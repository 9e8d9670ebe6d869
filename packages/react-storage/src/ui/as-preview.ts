/** Marks a request that a widget makes to draw a file, so that traffic tells it from a visitor's. */
export function asPreview(url: string): string {
  return `${url}${url.includes('?') ? '&' : '?'}preview`;
}
