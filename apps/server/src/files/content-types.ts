import mime from 'mime';

/** A file's type follows from its name alone, so an uploader can't claim another. */
export function contentTypeOf(name: string): string {
  const dot = name.lastIndexOf('.');
  return (dot >= 0 && mime.getType(name.slice(dot + 1))) || 'application/octet-stream';
}
