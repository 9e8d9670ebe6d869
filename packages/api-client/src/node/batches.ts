import { BATCH_LIMITS } from '../rules/upload-sizes';

/** A batch is in memory, so it ends once it has this many bytes. */
const BATCH_BYTES = 4 * 1024 * 1024;

/** Small files travel many in a request, and each larger one alone. */
export function* batchesOf<File extends { size: number }>(files: Iterable<File>): Iterable<File[]> {
  let batch: File[] = [];
  let bytes = 0;
  for (const file of files) {
    if (file.size > BATCH_LIMITS.fileSize) {
      yield [file];
      continue;
    }
    bytes += file.size;
    if (batch.push(file) < BATCH_LIMITS.files && bytes < BATCH_BYTES) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}
