import type { Region } from './region';
import { BLOCK_SIZE } from './scan';

/** Reads overlap by this, so that no signature is cut in two. */
const MAX_SIGNATURE_LENGTH = 16;

/** Finds every place where one of these stands, in one pass. */
export async function* search(file: Region, signatures: string[]) {
  const step = BLOCK_SIZE - MAX_SIGNATURE_LENGTH;
  for (let offset = 0; offset < file.size; offset += step) {
    const bytes = await file.read(offset, BLOCK_SIZE);
    for (const signature of signatures) {
      const next = (from: number) => bytes.indexOf(signature, from, 'latin1');
      for (let at = next(0); at >= 0 && at < step; at = next(at + 1)) {
        yield { signature, at: offset + at };
      }
    }
  }
}
