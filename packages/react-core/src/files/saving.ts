/** How long a browser is given to start reading a blob's URL. */
const BLOB_URL_LIFETIME = 60_000;

/** Hands a URL to the browser's own downloader. */
export function saveUrl(href: string, name = ''): void {
  Object.assign(document.createElement('a'), { href, download: name }).click();
}

/** Has the browser save these bytes as a file. */
export function saveBlob(content: BlobPart, name: string): void {
  // Untyped, or the browser would add an extension to a name that has none.
  const url = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  saveUrl(url, name);
  setTimeout(() => URL.revokeObjectURL(url), BLOB_URL_LIFETIME);
}
