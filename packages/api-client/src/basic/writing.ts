import { guessKind, numberedName, splitExtension } from '../rules/file-names';
import { baseName, joinPath, parentPath } from '../rules/paths';
import { type EmulatedRoutes, refusal } from './emulation';
import type { FileEntry, Inventory } from './inventory';

/** A basic server's reply to a write has no entry, so each is looked up afterwards. */
export function writingRoutes({ entries, find, versions, change }: Inventory): EmulatedRoutes {
  const fileBy = (by: { uuid?: string; path?: string }) => find('live', by) as Promise<FileEntry>;

  /** The version or the copy of `path` that a call adds. The server chooses which, and its name. */
  async function findAddedFile(path: string, call: () => Promise<unknown>): Promise<FileEntry> {
    const stem = joinPath(parentPath(path), splitExtension(baseName(path))[0]);
    const before = new Set((await entries('live')).map(({ uuid }) => uuid));
    await change(call());
    const added = (await entries('live')).filter(
      (it) => it.kind === 'file' && it.path.startsWith(stem) && !before.has(it.uuid),
    );
    return fileBy({ uuid: (added.find((it) => it.path === joinPath(path)) ?? added[0])?.uuid });
  }

  async function freeName(folder: string, wanted: string): Promise<string> {
    for (let nth = 1; ; nth++) {
      const name = numberedName(wanted, nth);
      if ((await versions('live', joinPath(folder, name))).length === 0) return name;
    }
  }

  return {
    async 'POST /cdn/storage/upload'({ body: form, progress }, request) {
      const [folder, wanted] = [String(form.get('path')), String(form.get('filename'))];
      const name = form.get('keepBoth') === 'true' ? await freeName(folder, wanted) : wanted;
      const body = new FormData();
      body.set('path', folder);
      body.set('file', form.get('file') as Blob, name);
      await change(request('POST /cdn/storage/upload', { body, progress }));
      return fileBy({ path: joinPath(folder, name) });
    },

    async 'POST /cdn/storage/createfile'({ body: { path, kind } }, request) {
      if (kind && kind !== guessKind(baseName(path))) {
        const rule = "On this server, a file's name has a dot and a folder's has none.";
        throw refusal(400, 'invalid_path', rule);
      }
      await change(request('POST /cdn/storage/createfile', { body: { path } }));
      return find('live', { path });
    },

    async 'POST /cdn/storage/get'({ body }, request) {
      const { data } = await request<{ data: string }>('POST /cdn/storage/get', { body });
      return { ...(await fileBy(body)), data };
    },

    async 'PUT /cdn/storage/overwrite'({ body: { path = '', version, content } }, request) {
      const { uuid } =
        (await versions('live', joinPath(path))).find((it) => it.version === Number(version)) ?? {};
      await change(
        request('PUT /cdn/storage/overwrite', { body: { path, version, content } }),
        uuid,
      );
      return fileBy({ uuid });
    },

    'POST /cdn/storage/saveasnew': ({ body }, request) =>
      findAddedFile(body.path ?? '', () => request('POST /cdn/storage/saveasnew', { body })),

    'POST /cdn/storage/duplicate': async ({ body }, request) =>
      findAddedFile((await fileBy(body)).path, () =>
        request('POST /cdn/storage/duplicate', { body }),
      ),
  };
}
