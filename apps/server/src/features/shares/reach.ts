import { type GrantSet, PERMISSION_OF_MODE, type ShareMode } from '@stowage/api-client/rules';
import type { Actor, ActorLimits, Visit } from '../../base/actor';
import type { Deps } from '../../base/deps';
import { withServed } from '../../tree/lookup';
import { findPlace, lineageOf, type Place, topOf } from '../../tree/places';
import { findMaker, type Maker, namesToFolder, obstacleToSharing } from './makers';
import type { UploadLimits } from './schemas';
import type { Share } from './tables';

/** So that a revoked link's URLs soon end too. */
const MAX_LINK_SECONDS = 300;

const VIEWING_LIMITS = { quota: null, allowedTypes: null, maxLinkSeconds: MAX_LINK_SECONDS };

export interface Reach {
  place: Place;
  /** All of a visitor but who they are. */
  actor: Omit<Actor, 'subject'> & { visit: Visit };
}

/** What a link gives now. Nothing while its entry is in the trash, or is not its maker's to share. */
export async function findReach(
  deps: Deps<'db' | 'clock'>,
  share: Share,
  termsKey: string,
): Promise<Reach | undefined> {
  const { id: shareId, workspaceId, mode } = share;
  const maker = await findMaker(deps, share, termsKey);
  const place = await findPlace(deps.db, share.nodeId);
  if (!maker || !place || obstacleToSharing(maker, place, mode)) return undefined;
  // An erased folder leaves its workspace before it is deleted.
  if (topOf(place).id !== workspaceId || lineageOf(place).some(({ batch }) => batch > 0)) {
    return undefined;
  }

  const { id, kind, parentId, label } = place.node;
  const name = label ?? (id === maker.rootId ? '' : place.node.name);
  const fileId = kind === 'file' ? id : undefined;
  if (fileId && !(await withServed(deps.db, place)).version) return undefined;
  const actor = {
    workspaceId,
    rootId: (fileId && parentId) ?? id,
    permissions: [PERMISSION_OF_MODE[mode]],
    grantSet: fileId ? undefined : narrowGrants(maker, place, mode),
    limits: mode === 'view' ? VIEWING_LIMITS : tighterOf(JSON.parse(share.limits), maker.limits),
    metadata: maker.metadata,
    role: null,
    visit: { shareId, mode, name, fileId, maker: { rootId: maker.rootId, limits: maker.limits } },
  };
  return { place, actor };
}

/** The maker's grants as they hold from the shared folder down, each cut to what the link is for. */
function narrowGrants(maker: Maker, folder: Place, mode: ShareMode): GrantSet | undefined {
  if (!maker.grantSet) return undefined;
  const wanted = PERMISSION_OF_MODE[mode];
  function narrow({ permissions, own }: GrantSet & { own?: boolean }) {
    const isShared = permissions.includes(wanted) && permissions.includes('files:share');
    return isShared && !(own && mode === 'view') ? [wanted] : [];
  }
  return {
    permissions: narrow(maker.grantSet),
    grants: maker.grantSet.grants?.map((grant) => ({
      path: grant.path,
      permissions: narrow(grant),
    })),
    from: namesToFolder(maker, folder),
  };
}

function tighterOf(link: UploadLimits, maker: ActorLimits): ActorLimits {
  const least = (limit: 'quota' | 'maxFileSize' | 'maxFiles' | 'temporary') => {
    const given = [link[limit], maker[limit]].filter((value) => typeof value === 'number');
    return given.length > 0 ? Math.min(...given) : undefined;
  };
  return {
    quota: least('quota') ?? null,
    maxFileSize: least('maxFileSize'),
    maxFiles: least('maxFiles'),
    temporary: least('temporary'),
    allowedTypes: link.allowedTypes ?? maker.allowedTypes,
    checkContent: link.checkContent || maker.checkContent,
    review: link.review || maker.review,
    addOnly: true,
    maxLinkSeconds: MAX_LINK_SECONDS,
  };
}
