import type { components } from './wire.gen';

/** What an Owner or Admin can change, apart from the logo and the upload keys. */
export interface WorkspaceSettings {
  name: string;
  /** The slug that starts its delivery URLs. */
  path: string;
  /** Where the server asks for proof, saving a new one makes a `domainClaim`, and binds nothing yet. */
  boundDomain: string | null;
  /** The sites that Secure Mode lets in. */
  allowedDomains: string[];
  secure: boolean;
  devMode: boolean;
  cacheAlgorithm: 'LRU' | 'LFU';
  cacheSeconds: number;
  browserCacheSeconds: number;
  optimizeOnFly: boolean;
  optimizeOnUpload: boolean;
  minify: boolean;
  /** Whether saving to a taken path adds a version. */
  versions: boolean;
  /** Lets unsigned URLs give out where a photo was taken. */
  keepLocation: boolean;
}

export interface UploadKey {
  id: number;
  name: string;
  /** Null for someone who may not manage keys. */
  key: string | null;
  /** The folder that its files go into. It follows that folder through a rename or a move. */
  path: string;
  /** Its uploads are refused until the folder is restored, or the key is given another. */
  folderDeleted?: boolean;
  /** Extensions. Null allows any. */
  allowed: string[] | null;
  /** Stored and returned. It has no effect. */
  allowedActions: string;
  /** How many files it has uploaded. */
  used: number;
}

/** A row to save. One without a `key` gets a new one. */
export type UploadKeyDraft = Pick<UploadKey, 'name' | 'path' | 'allowed'> &
  Partial<Pick<UploadKey, 'id' | 'key' | 'allowedActions'>> & {
    /** Leaves a saved key with its folder, which may have moved away from `path` since it was read. */
    keepFolder?: boolean;
  };

export interface SettingsChanges extends Partial<WorkspaceSettings> {
  /** Null removes it. */
  logo?: Blob | null;
  /** The whole list: a key that is left out is deleted. */
  uploadKeys?: UploadKeyDraft[];
  /** The `revision` that `uploadKeys` or `allowedDomains` started from. A stale one is a 409. */
  revision?: number;
}

type Wire = components['schemas']['Workspace'];

const WIRE_NAMES: Partial<Record<string, keyof Wire>> = {
  boundDomain: 'bindedDomain',
  allowedDomains: 'domains',
  cacheAlgorithm: 'CacheAlgo',
  cacheSeconds: 'CacheTime',
  browserCacheSeconds: 'BrowserCache',
  optimizeOnFly: 'autoOptimizeOnFly',
  optimizeOnUpload: 'autoOptimizeUpload',
  minify: 'autoMinify',
  uploadKeys: 'keys',
} satisfies Partial<Record<keyof SettingsChanges, keyof Wire>>;

export function toSettings(wire: Wire): WorkspaceSettings {
  return {
    name: wire.name,
    path: wire.path,
    boundDomain: wire.bindedDomain,
    allowedDomains: splitList(wire.domains),
    secure: wire.secure,
    devMode: wire.devMode,
    cacheAlgorithm: wire.CacheAlgo,
    cacheSeconds: wire.CacheTime,
    browserCacheSeconds: wire.BrowserCache,
    optimizeOnFly: wire.autoOptimizeOnFly,
    optimizeOnUpload: wire.autoOptimizeUpload,
    minify: wire.autoMinify,
    versions: wire.versions,
    keepLocation: wire.keepLocation ?? false,
  };
}

export function toUploadKeys(wire: Wire): UploadKey[] {
  const keys: (Omit<UploadKey, 'allowed'> & { allowed: string | null })[] = JSON.parse(wire.keys);
  return keys.map((key) => ({ ...key, allowed: key.allowed ? splitList(key.allowed) : null }));
}

export function toWireChanges({
  allowedDomains,
  uploadKeys,
  logo,
  ...rest
}: SettingsChanges): object {
  const keys = uploadKeys?.map((key) => ({ ...key, allowed: key.allowed?.join(',') ?? null }));
  const changes = {
    ...rest,
    ...(logo === null && { removeLogo: true }),
    allowedDomains: allowedDomains?.join(','),
    uploadKeys: keys && JSON.stringify(keys),
  };
  return Object.fromEntries(
    Object.entries(changes).map(([name, value]) => [WIRE_NAMES[name] ?? name, value]),
  );
}

/** The name in `SettingsChanges` of a field that the server has refused. */
export function fromWireName(field: string): string {
  return Object.keys(WIRE_NAMES).find((name) => WIRE_NAMES[name] === field) ?? field;
}

export function splitList(text: string | null): string[] {
  return text ? text.split(',') : [];
}
