import {
  type Actor,
  type Failure,
  isFinished,
  type UploadItem,
  unwrap,
  withRetries,
} from '@stowage/api-client';
import { parentPath } from '@stowage/api-client/rules';
import type { Cdn } from '@stowage/react-core';
import { type Anchor, type Ask, findAnchors, findTaken } from './anchors';
import type { UploadContext } from './announce';
import type { Arrival, Arrivals } from './arrivals';
import type { BatchOptions } from './batch-options';
import { type ConflictPolicy, isBlanket, pathOf, type Settled, settleConflicts } from './conflicts';
import { limitCheck, mayBeOfType } from './limits';
import { failed } from './refusals';

const MOVED_ON: Failure = {
  ok: false,
  status: 0,
  error: { code: 'identity_changed', message: 'The provider is now for someone else.' },
};

/** What the server says of a batch before any of it is sent. */
export interface Survey {
  actor: Actor;
  /** Whether it writes into a folder by its uuid, and can refuse a taken path. */
  hasParent: boolean;
  policy: ConflictPolicy;
  taken: string[];
  anchorOf(folder: string): Anchor;
}

export function askerFor(cdn: Cdn, onWaiting?: (isWaiting: boolean) => void): Ask {
  return (call) =>
    withRetries(async () => (cdn.isCurrent() ? call(cdn.client) : MOVED_ON), { onWaiting });
}

/** Throws a `CdnRequestError` if the server can't be asked. */
export async function survey(
  ask: Ask,
  { files, emptyFolders, leftOut }: Arrivals,
  { folder = '/', parent, onConflict, prompts }: BatchOptions,
  earlier?: Survey,
): Promise<Survey> {
  // Asked afresh, since room may have been freed or Versions turned off a moment ago.
  const actor = await unwrap(ask((client) => client.actor()));
  const hasParent = (await unwrap(ask((client) => client.config()))).features.includes('parent');
  const policy =
    onConflict ?? (prompts ? (paths: string[]) => prompts.ask(paths, actor.versions) : 'version');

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
  { cdn, messages, format }: UploadContext,
  files: readonly Arrival[],
  { actor, hasParent, policy, taken }: Survey,
  { accept = [] }: BatchOptions,
) {
  const refused: UploadItem[] = [];
  const wanted = files.filter((arrival) => {
    if (accept.length === 0 || mayBeOfType(arrival.name, arrival.file.type, accept)) return true;
    const message = messages.typeNotAllowed([...accept]);
    refused.push(failed(arrival, { code: 'type_not_allowed', message }));
    return false;
  });

  const queued = () => cdn.uploads.getItems().filter((item) => !isFinished(item));
  const { settled, isCalledOff, end } = await settleConflicts(wanted, policy, {
    keepsVersions: actor.versions,
    canFail: hasParent,
    taken: new Set([...taken, ...queued().map(pathOf)]),
  });

  const check = limitCheck(
    actor,
    queued().reduce((bytes, { size }) => bytes + size, 0),
  );
  const reasons = {
    type_not_allowed: messages.typeNotAllowed(actor.limits.allowedTypes ?? []),
    too_large: messages.fileTooLarge(format.bytes(actor.limits.maxFileSize)),
    quota_exceeded: messages.noRoom,
  };
  const accepted: Settled[] = [];
  for (const file of settled) {
    const code = check(file);
    if (code) refused.push(failed(file, { code, message: reasons[code] }));
    else accepted.push(file);
  }
  return { accepted, refused, isCalledOff, end };
}
