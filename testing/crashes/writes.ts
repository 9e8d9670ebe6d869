import { createHash } from 'node:crypto';

const KB = 1024;

/** Past this, a writer only deletes, so that each round can read every byte back. */
const MAX_VERSIONS = 25;

export const etagOf = (bytes) => createHash('sha256').update(bytes).digest('hex').slice(0, 32);

const fingerprintOf = (bytes) => ({ size: bytes.length, etag: etagOf(bytes) });

const folderOf = ({ path }) => path.split('/', 3).join('/');

const where = (rows, isChosen, change) =>
  rows.map((row) => (isChosen(row) ? { ...row, ...change(row) } : row));

/**
 * Chooses a write in the folder `top`, whose versions are `rows`: `{ path, version, size, etag,
 * isTrashed }`. Gives its kind, a way to send it, and the rows as it must leave them.
 */
export function chooseWrite(random, top, rows) {
  const newName = () => random.bytes(6).toString('hex');
  const live = rows.filter(({ isTrashed }) => !isTrashed);
  const trashed = rows.filter(({ isTrashed }) => isTrashed);
  const file = random.pick(live);
  const folder = file && folderOf(file);
  const isInFolder = (row) => folderOf(row) === folder;

  function upload(kind, path, size) {
    const bytes = random.bytes(size);
    const version = rows.filter((row) => row.path === path).length + 1;
    const [, into, name] = /(.*)\/(.*)/.exec(path);
    return {
      kind,
      send: (files, options) =>
        files.upload({ file: new Blob([bytes]), folder: into, name }, options),
      rows: [...rows, { path, version, isTrashed: false, ...fingerprintOf(bytes) }],
    };
  }

  function newPath() {
    const into = folder && random.below(8) > 0 ? folder : `${top}/${newName()}`;
    return `${into}/${random.pick(['', 'a/', 'a/b/'])}${newName()}.bin`;
  }

  const uploadNew = () => upload('upload', newPath(), random.below(300 * KB));
  const uploadSmall = () => upload('upload', newPath(), random.below(4 * KB));
  const uploadVersion = () => upload('upload', file.path, random.below(300 * KB));
  // In two parts, which the server joins.
  const uploadResumably = () => upload('resumable upload', newPath(), 17 * KB * KB);

  function overwrite() {
    const content = random.bytes(random.below(100 * KB)).toString('hex');
    return {
      kind: 'overwrite',
      send: (files) => files.overwrite({ path: file.path, version: file.version, content }),
      rows: where(
        rows,
        (row) => row === file,
        () => fingerprintOf(Buffer.from(content)),
      ),
    };
  }

  function renameFolder() {
    const renamed = `${top}/${newName()}`;
    return {
      kind: 'folder rename',
      send: (files) => files.moveFolder({ oldPath: folder, newPath: renamed }),
      rows: where(rows, isInFolder, ({ path }) => ({ path: path.replace(folder, renamed) })),
    };
  }

  function trashFolder() {
    return {
      kind: 'delete',
      send: (files) => files.trashFolder(folder),
      rows: where(rows, isInFolder, () => ({ isTrashed: true })),
    };
  }

  function trashListing() {
    return {
      kind: 'delete',
      send: (files) => files.bulk({ action: 'trash', selection: { listing: { path: folder } } }),
      rows: where(rows, isInFolder, () => ({ isTrashed: true })),
    };
  }

  function trashFile() {
    return {
      kind: 'delete',
      async send(files) {
        const found = await files.get({ path: file.path });
        return found.ok ? files.trash({ uuid: found.data.uuid, all: true }) : found;
      },
      rows: where(
        rows,
        ({ path }) => path === file.path,
        () => ({ isTrashed: true }),
      ),
    };
  }

  function purge() {
    const path = folderOf(random.pick(trashed));
    return {
      kind: 'permanent delete',
      send: (files) => files.purgeFolder(path),
      rows: rows.filter((row) => !row.isTrashed || folderOf(row) !== path),
    };
  }

  if (rows.length >= MAX_VERSIONS) return trashed.length > 0 ? purge() : trashFolder();
  if (!file) return uploadNew();
  const weights = [
    [uploadNew, 15],
    [uploadSmall, 15],
    [uploadVersion, 10],
    [uploadResumably, rows.some(({ size }) => size > KB * KB) ? 0 : 1],
    [overwrite, 20],
    [renameFolder, 20],
    [trashFile, 6],
    [trashFolder, 2],
    [trashListing, 2],
    [purge, trashed.length > 0 ? 8 : 0],
  ];
  return random.pick(weights.flatMap(([write, weight]) => Array(weight).fill(write)))();
}
