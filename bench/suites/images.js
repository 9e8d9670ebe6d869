import sharp from 'sharp';
import { startBuiltServer } from '../../e2e/built-server';
import { unwrap } from '../../packages/api-client/src/index';
import { workspaceOwner } from '../../testing/people';
import { grainyPhoto } from '../tools/photos.js';
import { scratchFolder, startPeer, wrk } from '../tools/programs.js';
import { interleaved, timed } from '../tools/rounds.js';

export const title = 'A 400 px WebP of a 12-megapixel JPEG';

async function fetchVariant(url) {
  let bytes;
  const time = await timed(async () => {
    bytes = await (await fetch(url)).arrayBuffer();
  });
  const { format, width } = await sharp(bytes).metadata();
  if (format !== 'webp' || width !== 400) throw new Error(`${url} gave ${width} px of ${format}.`);
  return time;
}

export async function measure(keep) {
  const jpeg = await grainyPhoto();
  const folder = keep(await scratchFolder({ 'photo.jpg': jpeg }));
  const ipx = keep(await startPeer('ipx', folder.path));
  const owner = await workspaceOwner(keep(await startBuiltServer()));
  const ours = `${(await owner.upload('/photo.jpg', jpeg)).latestUrl}?w=400&f=webp`;
  const theirs = `${ipx.url}/w_400&f_webp/photo.jpg`;

  const fresh = await interleaved(101, {
    async Stowage() {
      await unwrap(owner.client.delivery.purge());
      return fetchVariant(ours);
    },
    ipx: () => fetchVariant(theirs),
  });
  const rateOf = (url) => async () => (await wrk(url, { seconds: 2, connections: 4 })).perSecond;
  const repeated = await interleaved(3, { Stowage: rateOf(ours), ipx: rateOf(theirs) });
  return {
    'new (ms)': { ...fresh, ratio: fresh.Stowage / fresh.ipx },
    'repeated (a second)': { ...repeated, ratio: repeated.Stowage / repeated.ipx },
  };
}
