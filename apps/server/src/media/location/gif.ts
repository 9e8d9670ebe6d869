import type { Region } from './region';
import { search } from './search';
import { redactXmp } from './xmp';

const XMP_START = 'XMP DataXMP';
const XMP_END = '\x01\xff\xfe\xfd\xfc';

export async function redactGif(gif: Region): Promise<void> {
  let start: number | undefined;
  for await (const { signature, at } of search(gif, [XMP_START, XMP_END])) {
    if (signature === XMP_START) start ??= at;
    else if (start !== undefined && at > start) return redactXmp(gif.slice(start, at - start));
  }
}
