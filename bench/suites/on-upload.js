import sharp from 'sharp';
import { startBuiltServer } from '../../e2e/built-server';
import { unwrap } from '../../packages/api-client/src/index';
import { photo } from '../../testing/images';
import { workspaceOwner } from '../../testing/people';
import { watchMemory } from '../tools/memory.js';
import { grainyPhoto } from '../tools/photos.js';
import { timed } from '../tools/rounds.js';

export const title = "24 photos at once under On Upload: ms, and the server's growth in MB";

const PHOTOS = 24;

export async function measure(keep) {
  const server = keep(await startBuiltServer());
  const [owner, neighbour] = [await workspaceOwner(server), await workspaceOwner(server)];
  for (const { client } of [owner, neighbour])
    await unwrap(client.workspaces.saveSettings({ optimizeOnUpload: true }));
  const large = await sharp(await grainyPhoto())
    .extract({ left: 0, top: 0, width: 3000, height: 2000 })
    .jpeg({ quality: 95 })
    .toBuffer();
  const small = await photo();

  async function uploadOptimised(uploader, path, bytes) {
    const { size } = await uploader.upload(path, bytes);
    if (size >= bytes.length) throw new Error(`${path} was left as it came.`);
  }
  const neighboursWait = () => timed(() => uploadOptimised(neighbour, '/a.jpg', small));

  let memory = watchMemory(server);
  const one = {
    time: await timed(() => uploadOptimised(owner, '/one.jpg', large)),
    growth: memory().growth,
    neighbour: await neighboursWait(),
  };

  memory = watchMemory(server);
  const uploads = Array.from({ length: PHOTOS }, (_, n) =>
    uploadOptimised(owner, `/${n}.jpg`, large),
  );
  const [time, wait] = await Promise.all([
    timed(() => Promise.all(uploads)),
    Promise.any(uploads).then(neighboursWait),
  ]);
  return {
    'one photo': one,
    [`${PHOTOS} photos`]: { time, growth: memory().growth, neighbour: wait },
  };
}
