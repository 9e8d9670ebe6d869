// Turns the waiting changesets into new versions and changelogs, for a commit of their own.
import { install, manifestOf, PNPM, run } from './workspace.mjs';

install();
run('changeset version');
// Changesets leaves the root package alone, and the server's version is the packages'.
run(`npm pkg set version=${manifestOf('packages/api-client').version}`);
run(`${PNPM} install --lockfile-only --no-frozen-lockfile --prefer-offline`);
