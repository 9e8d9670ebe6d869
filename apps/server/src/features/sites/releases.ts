import type { Actor } from '../../base/actor';
import { Refusal } from '../../base/errors';
import { findPlaces, isPrivate, isWithin, type Place, pathOf } from '../../tree/places';
import { findSubjectNames } from '../../tree/subject-names';
import { type ReadDeps, readTree, type WriteDeps, writeTree } from '../../tree/transactions';
import type { Tree } from '../../tree/tree';
import { describeSiteRoot, moveSiteRoot, requireSiteRight } from './site-root';
import type { ReleaseTable } from './tables';

export const RELEASES_FOLDER = 'releases';

export interface Release extends ReleaseTable {
  folder: Place;
}

/** Those whose folders are outside the trash, the highest number first. */
export async function findReleases({ db, workspace }: Tree): Promise<Release[]> {
  const rows = await db
    .selectFrom('releases')
    .selectAll()
    .where('workspaceId', '=', workspace.id)
    .orderBy('number', 'desc')
    .execute();
  const folders = await findPlaces(
    db,
    rows.map(({ folderId }) => folderId),
  );
  return rows.flatMap((row) => {
    const folder = folders.get(row.folderId);
    return folder?.node.batch === 0 && isWithin(folder, workspace.id) ? { ...row, folder } : [];
  });
}

export const isPublished = ({ publishedAt }: Release): boolean => publishedAt !== null;

export function getSite(deps: ReadDeps, actor: Actor) {
  requireSiteRight(actor, 'files:read');
  return readTree(deps, actor, null, async (tree) => {
    const { db, workspace } = tree;
    const releases = (await findReleases(tree)).filter(isPublished);
    const names = await findSubjectNames(tree, new Set(releases.map(({ createdBy }) => createdBy)));
    return {
      siteRoot: await describeSiteRoot(db, workspace),
      domain: workspace.boundDomain,
      releases: releases.map(({ number, folder, publishedAt, createdBy }) => ({
        number,
        id: folder.node.id,
        path: pathOf(folder),
        size: folder.node.bytes,
        publishedAt: new Date(publishedAt ?? 0).toISOString(),
        createdBy,
        createdByName: names.get(createdBy) ?? null,
        isServed: folder.node.id === workspace.siteRootId,
      })),
    };
  });
}

/** Serves a release again: the one with this number, or else the one before. */
export async function rollBack(deps: WriteDeps, actor: Actor, { number }: { number?: number }) {
  requireSiteRight(actor, 'files:publish');
  const reply = await writeTree(deps, actor, null, async (tree) => {
    const { db, workspace } = tree;
    const releases = (await findReleases(tree)).filter(isPublished);
    const target =
      number === undefined
        ? await getReleaseBefore(tree, releases)
        : releases.find((release) => release.number === number);
    if (!target) throw new Refusal('not_found', `There is no release ${number}. ${list(releases)}`);
    if (isPrivate(target.folder)) {
      throw new Refusal(
        'would_publish',
        `Release ${target.number} is private. To serve it, first make ${pathOf(target.folder)} public.`,
      );
    }

    await moveSiteRoot({ ...deps, db }, actor, workspace, target.folderId);
    const served = { number: target.number };
    await actor.keepReply?.(db, served);
    return served;
  });
  deps.events.emit('changed', actor.workspaceId);
  return reply;
}

/** Not simply the next lower number, which may be a release that was rolled back for a reason. */
async function getReleaseBefore({ db, workspace }: Tree, releases: readonly Release[]) {
  // Its folder may be in the trash, which is one reason to roll back.
  const served = await db
    .selectFrom('releases')
    .selectAll()
    .where('folderId', '=', workspace.siteRootId)
    .executeTakeFirst();
  if (!served) throw new Refusal('not_found', `No release is being served. ${list(releases)}`);

  const before =
    releases.find(({ folderId }) => folderId === served.replacedId) ??
    releases.find(({ number }) => number < served.number);
  if (before) return before;
  throw new Refusal('not_found', `There is no release before ${served.number}. ${list(releases)}`);
}

function list(releases: readonly Release[]): string {
  const numbers = releases.map(({ number }) => number).join(', ');
  return numbers ? `Those that are kept: ${numbers}.` : 'None is kept.';
}
