// Rehearses publishing the packages. With `--publish` it does so, and tags the commit.
import { pack, TARBALLS } from './pack.mjs';
import { run } from './workspace.mjs';

const isReal = process.argv.includes('--publish');
const rehearsal = isReal ? '' : '--dry-run --offline';

pack();
for (const tarball of TARBALLS) run(`npm publish ./${tarball} --loglevel warn ${rehearsal}`);
if (isReal) run('changeset tag');
else console.log('\nThat was a dry run. To publish: npm run release -- --publish');
