import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { connectToS3 } from './back-ends';

/** How many blobs a server's store really holds, whatever its database says. */
export async function countBlobs(server) {
  const { s3 } = server.deps.config;
  if (s3) {
    const { Contents = [] } = await (await connectToS3()).listObjectsV2({ Bucket: s3.bucket });
    return Contents.length;
  }
  const folder = join(server.dataDir, 'blobs');
  const found = await readdir(folder, { recursive: true, withFileTypes: true });
  return found.filter((entry) => entry.isFile()).length;
}
