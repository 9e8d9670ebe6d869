import { nameProblem } from '@stowage/api-client/rules';
import { DAY, HOUR, SECOND } from '../../base/clock';
import { findPicture } from '../../blobs/pictures';
import type { Db } from '../../db/tables';
import type { DeliverySettings, Source } from '../source';

/** Avatars and logos belong to no workspace, and are served under these settings instead. */
export const PICTURE_SETTINGS: DeliverySettings = {
  id: 'pictures',
  maxMemory: 16 * 1024 * 1024,
  cacheAlgorithm: 'LRU',
  cacheSeconds: HOUR / SECOND,
  // A new picture has a new id.
  browserCacheSeconds: DAY / SECOND,
  boundDomain: null,
  allowedDomains: '',
  secure: 0,
  devMode: 0,
  optimizeOnFly: 0,
  minify: 0,
  // They were stored without metadata, so there is no location to hide.
  keepLocation: 1,
};

/** Finds what `/avatars/{id}` or `/logos/{id}` names. */
export async function resolvePicture(db: Db, names: string[]): Promise<Source | undefined> {
  const [kind, id = ''] = names;
  if ((kind !== 'avatars' && kind !== 'logos') || names.length > 2 || nameProblem(id)) return;
  const picture = await findPicture(db, kind, id);
  if (!picture) return;
  const unchangedSince = picture.updatedAt;
  return {
    ...picture,
    workspace: PICTURE_SETTINGS,
    uuid: id,
    name: id,
    unchangedSince,
    sharesDate: false,
    isPrivate: false,
  };
}
