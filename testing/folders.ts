import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder that lasts for one test. A path that ends in a slash is an empty folder. */
export async function folderWith(files = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'stowage-folder-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  await fill(folder, files);
  return folder;
}

export async function fill(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    const isFolder = path.endsWith('/');
    await mkdir(isFolder ? join(folder, path) : dirname(join(folder, path)), { recursive: true });
    if (!isFolder) await writeFile(join(folder, path), content);
  }
}

/** What `folderWith` takes, with each file as text. */
export async function contentsOf(folder, top = folder) {
  const children = await readdir(folder, { withFileTypes: true });
  const contents =
    children.length > 0 || folder === top ? {} : { [`${relative(top, folder)}/`]: '' };
  for (const child of children) {
    const path = join(folder, child.name);
    if (child.isDirectory()) Object.assign(contents, await contentsOf(path, top));
    else if (child.isFile()) contents[relative(top, path)] = await readFile(path, 'utf8');
  }
  return contents;
}
