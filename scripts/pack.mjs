import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build, install, manifestOf, PACKAGES, ROOT, run } from './workspace.mjs';

/** The packages' tarballs, each after what it depends on. Paths are from the checkout's root. */
export const TARBALLS = PACKAGES.map((project) => {
  const { name, version } = manifestOf(project);
  return `tarballs/${name.slice(1).replace('/', '-')}-${version}.tgz`;
});

/** Builds the packages, and leaves their tarballs and nothing else in tarballs/. */
export function pack() {
  install();
  build(PACKAGES);
  rmSync(join(ROOT, 'tarballs'), { recursive: true, force: true });
  mkdirSync(join(ROOT, 'tarballs'));
  const folders = PACKAGES.map((project) => `./${project}`).join(' ');
  run(`npm pack ${folders} --pack-destination tarballs --loglevel warn`);
}
