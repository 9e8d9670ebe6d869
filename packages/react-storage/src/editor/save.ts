import type { CallOptions, CdnClient, FileEntry, Result } from '@stowage/api-client';
import { atMostOnce } from '../queries/at-most-once';

/** What a writer has seen: the open version, and its file's newest, which may be the same one. */
export interface Base {
  file: FileEntry;
  newest: FileEntry;
  /** The open version as it is stored, once it has been read. */
  content?: string;
}

/** A save's new base, and a version by someone else that the writer had not seen. */
type Saved = Base & { overtaken?: FileEntry };

/** A version as it is now, wherever it has been moved, and its file's newest. */
export async function findNewest(
  { files }: CdnClient,
  { uuid }: FileEntry,
  options?: CallOptions,
): Promise<Result<Base>> {
  const file = await files.get({ uuid }, options);
  if (!file.ok) return file;
  const newest = await files.get({ path: file.data.path }, options);
  return newest.ok ? { ...newest, data: { file: file.data, newest: newest.data } as Base } : newest;
}

/** Replaces the open version's bytes, unless someone else has saved the file meanwhile. */
export async function overwrite(
  client: CdnClient,
  base: Base,
  content: string,
): Promise<Result<Saved>> {
  const now = await findNewest(client, base.file);
  if (!now.ok) return now;
  const { file, newest } = now.data;
  // The server guards one version's bytes. A newer version would hide this save just as surely.
  if (newest.version > base.newest.version) {
    const message = `Someone else has saved version ${newest.version} since you opened this file.`;
    return { ok: false, status: 412, error: { code: 'stale_etag', message } };
  }

  const { uuid, path, version } = file;
  const by = (await takesUuids(client)) ? { uuid } : { path, version };
  const saved = await client.files.overwrite({ ...by, content, etag: base.file.etag });
  if (!saved.ok) return saved;
  const isNewest = newest.uuid === file.uuid;
  return { ...saved, data: { file: saved.data, newest: isNewest ? saved.data : newest, content } };
}

/** Adds a version, or a copy. It replaces nothing, so it works even if the file has been deleted. */
export async function saveAsNew(
  client: CdnClient,
  base: Base,
  content: string,
): Promise<Result<Saved>> {
  const now = await findNewest(client, base.file);
  if (!now.ok && now.status !== 404) return now;
  const { file, newest } = now.ok ? now.data : base;

  const saveBy = (by: { uuid: string } | { path: string }) =>
    atMostOnce(client, JSON.stringify([by, content]), (options) =>
      client.files.saveAsNew({ ...by, content }, options),
    );
  const { uuid, path } = file;
  let saved = await saveBy((await takesUuids(client)) ? { uuid } : { path });
  // The file or its folder is gone. Its old path will do only for text that was public anyway.
  if (saved.status === 404 && !file.private) saved = await saveBy({ path });
  if (!saved.ok) return saved;

  // After a lost reply, the newest version is the writer's own.
  const isForeign = newest.etag !== base.newest.etag && newest.uuid !== saved.data.uuid;
  const hasOvertaken = isForeign && saved.data.path === path;
  const overtaken = hasOvertaken ? newest : undefined;
  return { ...saved, data: { file: saved.data, newest: saved.data, content, overtaken } };
}

/** A basic server saves by path alone. */
async function takesUuids(client: CdnClient): Promise<boolean> {
  const config = await client.config();
  return !config.ok || config.data.features.includes('parent');
}
