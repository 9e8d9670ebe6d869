// Rehearses publishing the packages. With `--publish` it does so, and tags the commit.
import { pack, tarballsIn } from './pack.mjs';
import { run } from './workspace.mjs';

/** Its own, so that nothing else changes a tarball between packing and publishing. */
const FOLDER = 'node_modules/.cache/release';

const isReal = process.argv.includes('--publish');
const rehearsal = isReal ? '' : '--dry-run --offline';

await pack(FOLDER);
for (const tarball of tarballsIn(FOLDER))
  run(`npm publish ./${tarball} --loglevel warn ${rehearsal}`);
if (isReal) run('changeset tag');
else console.log('\nThat was a dry run. To publish: npm run release -- --publish');
