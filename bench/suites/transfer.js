import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { startBuiltServer } from '../../e2e/built-server';
import { workspaceOwner } from '../../testing/people';
import { watchMemory } from '../tools/memory.js';
import { scratchFolder, startPeer } from '../tools/programs.js';
import { interleaved, timed } from '../tools/rounds.js';

export const title = 'A 2 GiB file, up and down: MB a second, and the growth of the server in MB';

const SIZE = 2 * 2 ** 30;
const CHUNK = randomBytes(2 ** 20);
const BOUNDARY = 'stowage-benchmark';

function* content() {
  for (let sent = 0; sent < SIZE; sent += CHUNK.length) yield CHUNK;
}

function* form() {
  yield `--${BOUNDARY}\r\ncontent-disposition: form-data; name="file"; filename="large.bin"\r\n\r\n`;
  yield* content();
  yield `\r\n--${BOUNDARY}--\r\n`;
}

async function post(url, chunks, headers) {
  const sending = request(url, { method: 'POST', headers });
  const [[response]] = await Promise.all([once(sending, 'response'), pipeline(chunks, sending)]);
  const body = await buffer(response);
  if (response.statusCode !== 200) throw new Error(`The upload failed: ${body}`);
}

async function download(url) {
  const [response] = await once(request(url).end(), 'response');
  let size = 0;
  for await (const chunk of response) size += chunk.length;
  if (size !== SIZE) throw new Error(`${url} gave ${size} bytes.`);
}

const rateOf = async (work) => SIZE / 1000 / (await timed(work));

export async function measure(keep) {
  const plain = keep(await startPeer('stream', keep(await scratchFolder()).path));
  const stowage = keep(await startBuiltServer());
  const owner = await workspaceOwner(stowage);
  const headers = {
    authorization: `Bearer ${await owner.mintToken()}`,
    'content-type': `multipart/form-data; boundary=${BOUNDARY}`,
  };

  const roundTrip = (server, up, down) => {
    const memory = watchMemory(server);
    return async () => ({
      upload: await rateOf(up),
      download: await rateOf(() => download(down)),
      growth: memory().growth,
    });
  };
  const results = await interleaved(
    3,
    {
      Stowage: roundTrip(
        stowage,
        () => post(`${stowage.url}/v1/cdn/storage/upload`, form(), headers),
        `${stowage.cdnUrl}/${owner.workspace.path}/large.bin`,
      ),
      'plain stream': roundTrip(
        plain,
        () => post(`${plain.url}/large`, content()),
        `${plain.url}/large`,
      ),
    },
    { warmUp: false },
  );
  const ratioOf = (way) => results.Stowage[way] / results['plain stream'][way];
  return { ...results, ratio: { upload: ratioOf('upload'), download: ratioOf('download') } };
}
