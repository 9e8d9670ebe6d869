// Checks the Dockerfile and deploy/ as far as that can be done without a container or a running systemd.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isRoot } from '../../scripts/programs.mjs';
import { ROOT } from '../../scripts/workspace.mjs';
import { imageIn, photo } from '../images';
import { readServices, startServices } from './compose';
import { buildImage } from './image';
import { promtool, run } from './tools';

assert(isRoot, "These checks need root, to run the server as the image's user.");

const folder = mkdtempSync(join(tmpdir(), 'stowage-deploy-'));
chmodSync(folder, 0o755);
const stops = [];
try {
  checkUnit();
  console.log(run(promtool(), ['test', 'rules', join(ROOT, 'testing/deploy/alerts.test.yml')]));
  const services = readServices(join(folder, 'compose'));
  const image = buildImage(folder);
  await checkServer(await startServices(services, image, folder, (stop) => stops.push(stop)));
  console.log('The unit, the alerts, the image and the Compose file have passed.');
} finally {
  for (const stop of stops.reverse()) await stop();
  rmSync(folder, { recursive: true });
}

function checkUnit() {
  const file = join(folder, 'stowage.service');
  // The program must exist, and Stowage isn't installed here.
  const unit = readFileSync(join(ROOT, 'deploy/stowage.service'), 'utf8');
  writeFileSync(file, unit.replace(/(?<=^ExecStart=).+/m, process.execPath));
  // It only warns of a setting that it doesn't know.
  assert.equal(run('sh', ['-c', `systemd-analyze verify "${file}" 2>&1`]), '');
}

/** Uses the server through Caddy, as a partner's backend would. */
async function checkServer(server) {
  const { curl, publicUrl } = server;
  assert.match(String(curl('-L', publicUrl)), /<script type="module"/);

  const owner = ['--email', 'ada@example.com', '--workspace', 'acme'];
  const { apiKey } = JSON.parse(server.command('setup', ...owner));
  function upload(name, bytes) {
    writeFileSync(join(folder, name), bytes);
    const form = ['-F', `file=@${join(folder, name)}`];
    const url = `${publicUrl}/v1/cdn/storage/upload`;
    return JSON.parse(curl('--oauth2-bearer', apiKey, ...form, url)).url;
  }
  const bytes = randomBytes(20 * 2 ** 20);
  assert(curl(upload('large.bin', bytes)).equals(bytes));
  const resized = new URL(upload('photo.jpg', await photo()));
  resized.searchParams.set('w', '100');
  assert.equal((await imageIn(new Response(curl(resized.href)))).width, 100);

  run(promtool(), ['check', 'metrics'], { input: await (await fetch(server.metricsUrl)).text() });
  console.log(server.command('backup', join(server.dataDir, 'backup')));
  console.log(server.command('check'));
}
