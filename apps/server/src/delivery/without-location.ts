import { pipeline, Transform } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { redactFile } from '../media/location/location';
import { type Patch, patched } from '../media/location/region';
import { Scan } from '../media/location/scan';
import type { StreamedBody } from './body';

/** What to blank in a file that is too large to hold. */
export function findLocation(body: StreamedBody): Promise<Patch[]> {
  return new Scan(body.metadata.size, async ({ start, length }) =>
    buffer(await body.read({ start, end: start + length - 1 })),
  ).run(redactFile);
}

export function withPatches(body: StreamedBody, patches: readonly Patch[]): StreamedBody {
  if (patches.length === 0) return body;
  return {
    metadata: body.metadata,
    async read(range, chunkSize) {
      let offset = range?.start ?? 0;
      const patcher = new Transform({
        transform(chunk: Buffer, _encoding, done) {
          offset += chunk.length;
          done(null, patched(chunk, patches, offset - chunk.length));
        },
      });
      // The reader hears of a failure from the stream itself.
      return pipeline(await body.read(range, chunkSize), patcher, () => {});
    },
  };
}
