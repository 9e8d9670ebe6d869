import type { UploadKey } from '@stowage/api-client';
import { curl, shellWord } from '../snippets/curl';

/** A command that uploads an example file of a type that the key allows. */
export function uploadCommand(serverUrl: string, { key, allowed }: UploadKey): string {
  // curl gives `;`, `,` and `"` meanings of its own in a form field, whatever the shell's quotes.
  const extension = allowed?.find((type) => /^[\w.]+$/.test(type)) ?? 'png';
  return curl(
    `${serverUrl}/v1/cdn/upload`,
    `-H ${shellWord(`X-Upload-Key: ${key}`)}`,
    `-F ${shellWord(`file=@example.${extension}`)}`,
  );
}
