import mime from 'mime';

/** A basic server does not say what type a file is. */
export function guessMediaType(name: string): string {
  // The registry has these as MPEG streams, and they are far more often TypeScript.
  if (/\.m?ts$/i.test(name)) return 'text/plain';
  return mime.getType(name) ?? 'application/octet-stream';
}
