import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build, buildTypes, install, manifestOf, PACKAGES, ROOT, run } from './workspace.mjs';

/** The packages' tarballs, each after what it depends on. Paths are from the checkout's root. */
export function tarballsIn(folder = 'tarballs') {
  return PACKAGES.map((project) => {
    const { name, version } = manifestOf(project);
    return `${folder}/${name.slice(1).replace('/', '-')}-${version}.tgz`;
  });
}

/** Builds the packages, and leaves their tarballs and nothing else in a folder. */
export async function pack(folder = 'tarballs') {
  install();
  build(PACKAGES);
  await buildTypes();
  rmSync(join(ROOT, folder), { recursive: true, force: true });
  mkdirSync(join(ROOT, folder), { recursive: true });
  const sources = PACKAGES.map((project) => `./${project}`).join(' ');
  run(`npm pack ${sources} --pack-destination ${folder} --loglevel warn`);
}
