import { splitPath } from './paths';

/** A path as it stands in a delivery URL, with each name percent-encoded once. */
export function encodePath(path: string): string {
  return `/${splitPath(path).map(encodeName).join('/')}`;
}

/** The address of an avatar or a workspace logo, at the size that small views use. */
export function pictureUrl(cdnUrl: string, kind: 'avatars' | 'logos', id: string): string {
  return `${cdnUrl}/${kind}/${encodeName(id)}?w=100&h=100`;
}

/** Also encodes quotes and brackets, so that the URL can be pasted into CSS's `url()`. */
function encodeName(name: string): string {
  return encodeURIComponent(name).replace(
    /[!'()*]/g,
    (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}
