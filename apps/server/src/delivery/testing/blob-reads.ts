import { onTestFinished, vi } from 'vitest';

/** Watches the server's reads from its blob store, which go ahead as usual. */
export function watchReads(server) {
  const reads = vi.spyOn(server.deps.blobs, 'read');
  onTestFinished(() => reads.mockRestore());
  return reads;
}

/** Holds up the server's next read from its blob store, until the test releases it. */
export function holdNextRead(server) {
  const { blobs } = server.deps;
  const read = blobs.read.bind(blobs);
  let release: (value?: unknown) => void;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const started = new Promise((resolve) => {
    watchReads(server).mockImplementationOnce((...range) => {
      resolve(undefined);
      return released.then(() => read(...range));
    });
  });
  onTestFinished(() => release());
  return { started, release };
}
