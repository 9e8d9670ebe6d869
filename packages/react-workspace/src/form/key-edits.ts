import type { UploadKey, UploadKeyDraft } from '@stowage/api-client';
import { differences } from './differences';

export type KeyFields = Partial<Pick<UploadKey, 'name' | 'path' | 'allowed'>>;

/**
 * The fields changed in each key, or null where it is deleted. Unlike an edited copy of the list,
 * this loses nothing that others save meanwhile.
 */
export type KeyEdits = ReadonlyMap<string | number, KeyFields | null>;

const NONE: KeyEdits = new Map();

const BLANK = {
  name: '',
  key: null,
  path: '/',
  allowed: null,
  allowedActions: '',
  used: 0,
  folderDeleted: false,
};

/** Until it is saved, a key has a negative id. */
export function isUnsaved({ id }: UploadKey): boolean {
  return id < 0;
}

/** Its value where it has one, since a deleted key's id may be given to another. */
export function identityOf({ key, id }: UploadKey): string | number {
  return key ?? id;
}

export function addKey(edits = NONE): KeyEdits {
  return new Map(edits).set(-1 - edits.size, {});
}

export function changeKey(key: UploadKey, fields: KeyFields, edits = NONE): KeyEdits {
  return new Map(edits).set(identityOf(key), { ...edits.get(identityOf(key)), ...fields });
}

export function deleteKey(key: UploadKey, edits = NONE): KeyEdits {
  return new Map(edits).set(identityOf(key), null);
}

/** The list as it would be saved. A key that someone else has deleted stays deleted. */
export function applyKeyEdits(saved: UploadKey[], edits = NONE): UploadKey[] {
  const added = [...edits.keys()].flatMap((id) => (typeof id === 'number' ? { id, ...BLANK } : []));
  return [...saved, ...added].flatMap((key) => {
    const fields = edits.get(identityOf(key));
    if (fields === null) return [];
    return { ...key, ...fields, folderDeleted: key.folderDeleted && fields?.path === undefined };
  });
}

/** The edits without the fields that are as saved. */
export function unsavedKeyEdits(saved: UploadKey[], edits: KeyEdits): KeyEdits {
  const savedKeys = new Map(saved.map((key) => [identityOf(key), key]));
  return new Map(
    [...edits].map(([identity, fields]) => [
      identity,
      fields && differences(fields, savedKeys.get(identity) ?? {}),
    ]),
  );
}

/** A saved key stays with its folder, which may have moved meanwhile, unless its path was edited. */
export function draftsOf(keys: UploadKey[], edits = NONE): UploadKeyDraft[] {
  return keys.map(({ id, key, name, path, allowed, allowedActions }) => ({
    ...(key !== null && { id, key, keepFolder: edits.get(key)?.path === undefined }),
    name,
    path,
    allowed,
    allowedActions,
  }));
}
