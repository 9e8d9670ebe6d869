import type { Actor } from '../discovery';
import { unwrap } from '../result';
import { parentPath } from '../rules/paths';
import { type Anchor, type Ask, findAnchors, findTaken } from './anchors';
import type { Arrival, Arrivals } from './arrivals';
import type { BatchOptions } from './batch-options';
import { type ConflictPolicy, isBlanket, pathOf, type Settled, settleConflicts } from './conflicts';
import type { UploadItem } from './items';
import type { Refusal } from './jobs';
import { addsVersions, countCheck, limitCheck, mayBeOfType } from './limits';

/** What the server says of a batch before any of it is sent. */
export interface Survey {
  actor: Actor;
  /** Whether it writes into a folder by its uuid, and can refuse a taken path. */
  hasParent: boolean;
  policy: ConflictPolicy;
  taken: string[];
  anchorOf(folder: string): Anchor;
}

interface SurveyOptions extends Pick<BatchOptions, 'folder' | 'parent'> {
  policyFor(keepsVersions: boolean): ConflictPolicy;
}

/** Throws a `CdnRequestError` if the server can't be asked. */
export async function survey(
  ask: Ask,
  { files, emptyFolders, leftOut }: Arrivals,
  { folder = '/', parent, policyFor }: SurveyOptions,
  earlier?: Survey,
): Promise<Survey> {
  // Asked afresh, since room may have been freed or Versions turned off a moment ago.
  const actor = await unwrap(ask((client) => client.actor()));
  const hasParent = (await unwrap(ask((client) => client.config()))).features.includes('parent');
  const policy = policyFor(addsVersions(actor));

  const base: Anchor = hasParent && parent ? { path: folder, uuid: parent } : { path: '/' };
  const places = [...files, ...leftOut].map((it) => it.folder).concat(emptyFolders);
  const anchors = hasParent && !earlier ? await findAnchors(ask, base, places) : undefined;
  const taken = isBlanket(policy) ? [] : await findTaken(ask, base, files.map(pathOf));

  const anchorOf = (path: string): Anchor =>
    anchors?.get(path) ?? (path === '/' ? base : anchorOf(parentPath(path)));
  return { actor, hasParent, policy, taken, anchorOf: earlier?.anchorOf ?? anchorOf };
}

/** Parts the files that are worth sending from those that the server would refuse. */
export async function admit(
  files: readonly Arrival[],
  { actor, hasParent, policy, taken, anchorOf }: Survey,
  { accept = [], reasons }: BatchOptions,
  queued: () => UploadItem[],
) {
  const refused: Refusal[] = [];
  const wanted = files.filter((arrival) => {
    if (accept.length === 0 || mayBeOfType(arrival.name, arrival.file.type, accept)) return true;
    const message = reasons.typeNotAllowed([...accept]);
    refused.push({ ...arrival, error: { code: 'type_not_allowed', message } });
    return false;
  });

  const { settled, isCalledOff, end } = await settleConflicts(wanted, policy, {
    keepsVersions: addsVersions(actor),
    canFail: hasParent,
    taken: new Set([...taken, ...queued().map(pathOf)]),
  });

  const check = limitCheck(
    actor,
    queued().reduce((bytes, { size }) => bytes + size, 0),
  );
  const fits = countCheck(actor, queued().length, (folder) => anchorOf(folder).path);
  const messages = {
    type_not_allowed: reasons.typeNotAllowed(actor.limits.allowedTypes ?? []),
    too_large: reasons.tooLarge(actor.limits.maxFileSize),
    quota_exceeded: reasons.noRoom,
  };
  const accepted: Settled[] = [];
  for (const file of settled) {
    const code = check(file);
    if (code) refused.push({ ...file, error: { code, message: messages[code] } });
    else if (fits(file)) accepted.push(file);
    else {
      const message = reasons.tooMany(actor.limits.maxFiles ?? 0);
      refused.push({ ...file, error: { code: 'quota_exceeded', message } });
    }
  }
  return { accepted, refused, isCalledOff, end };
}
