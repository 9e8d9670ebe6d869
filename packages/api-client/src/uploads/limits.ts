import type { Actor } from '../discovery';
import type { IfTaken } from '../files/upload';
import { isOfType } from '../rules/file-names';
import { parentPath } from '../rules/paths';
import type { Arrival } from './arrivals';

type Limit = 'type_not_allowed' | 'too_large' | 'quota_exceeded';

/**
 * Makes a check that names the limit, if any, for which the server is sure to refuse a file. Each
 * file that passes takes its room from the next.
 * @param queuedBytes The bytes of uploads that are already on their way.
 */
export function limitCheck(actor: Actor, queuedBytes: number) {
  const { limits, usage } = actor;
  let room = Math.max(0, (limits.quota ?? Number.POSITIVE_INFINITY) - usage.bytes - queuedBytes);

  return ({ file, name, ifTaken }: Arrival & { ifTaken?: IfTaken }): Limit | undefined => {
    if (limits.allowedTypes && !mayBeOfType(name, file.type, limits.allowedTypes)) {
      return 'type_not_allowed';
    }
    if (file.size > limits.maxFileSize) return 'too_large';
    // A replacement takes over the room of a file whose size only the server knows.
    if (ifTaken === 'version' && !addsVersions(actor) && !limits.addOnly) return;
    if (file.size > room) return 'quota_exceeded';
    room -= file.size;
  };
}

/**
 * Makes a check of whether `maxFiles` leaves room for a file, with the folders that it needs.
 * @param existingOf The deepest folder that exists on the way to this one.
 */
export function countCheck(
  { limits, usage }: Actor,
  queuedFiles: number,
  existingOf: (folder: string) => string,
) {
  let room = (limits.maxFiles ?? Number.POSITIVE_INFINITY) - (usage.files ?? 0) - queuedFiles;
  const counted = new Set(['/']);

  return ({ folder, ifTaken }: Arrival & { ifTaken?: IfTaken }): boolean => {
    // Another version of a file is not another file.
    if (ifTaken === 'version' && !limits.addOnly) return true;
    const missing: string[] = [];
    for (let at = folder; !counted.has(at) && at !== existingOf(at); at = parentPath(at)) {
      missing.push(at);
    }
    if (missing.length + 1 > room) return false;
    room -= missing.length + 1;
    for (const path of missing) counted.add(path);
    return true;
  };
}

/** Under review an upload displaces nothing, so it adds a version even while Versions is off. */
export function addsVersions({ versions, limits }: Actor): boolean {
  return versions || limits.review === true;
}

/**
 * The server takes a media type from the name, and a browser from the system. They can be trusted
 * to agree only on what is a picture, a film or a sound.
 */
export function mayBeOfType(name: string, contentType: string, types: readonly string[]): boolean {
  return types.some((type) => {
    if (!type.includes('/')) return isOfType({ name, contentType }, [type]);
    const family = /^(image|video|audio)\//i.exec(type.trim())?.[0];
    return !family || !contentType || contentType.startsWith(family.toLowerCase());
  });
}
