import { nodeIdOf } from '../../tree/change-log';
import type { Stay } from '../../tree/erased';

type Location = Pick<Stay, 'path' | 'trail'>;

export interface LastPlace extends Location {
  /** For a folder that has been purged, the last write that saw it there. */
  write?: number;
}

interface Moment {
  at: number;
  /** Among the moves, of which many may share a time. */
  order: number;
}

export interface Move extends Moment {
  id: string;
  write: number;
  from: Location;
  to: Location;
}

/** Both are by id, and go back only as far as the changes do. */
interface History {
  moves: ReadonlyMap<string, readonly Move[]>;
  madeAt: ReadonlyMap<string, number>;
}

/** Goes back from where an entry was until some moment, through its moves and those of the folders above. */
export function retrace(last: Location, end: Moment, { moves, madeAt }: History): Stay[] {
  const since = madeAt.get(nodeIdOf(last.trail)) ?? 0;
  const stays: Stay[] = [];
  for (let [place, until] = [last, end]; ; ) {
    const [move] = place.trail
      .split('/')
      .flatMap((id) => moves.get(id)?.findLast(({ order }) => order < until.order) ?? [])
      .sort((a, b) => b.order - a.order);
    if (!move || move.at < since) return [...stays, { ...place, since, until: until.at }];

    stays.push({ ...place, since: move.at, until: until.at });
    [place, until] = [relocated(place, move.id, move.from), move];
  }
}

/** Takes a place through the later moves of the folders above it. */
export function followAncestors({ write, ...last }: LastPlace, moves: History['moves']): Location {
  if (write === undefined) return last;
  for (let [place, done] = [last, -1]; ; ) {
    const [move] = place.trail
      .split('/')
      .flatMap((id) => moves.get(id)?.find((it) => it.write > write && it.order > done) ?? [])
      .sort((a, b) => a.order - b.order);
    if (!move) return place;
    [place, done] = [relocated(place, move.id, move.to), move.order];
  }
}

/** A place as it is when one of the entries along it stands elsewhere. */
function relocated(place: Location, id: string, elsewhere: Location): Location {
  const depth = place.trail.split('/').indexOf(id);
  const below = (part: keyof Location) =>
    [elsewhere[part], ...place[part].split('/').slice(depth + 1)].join('/');
  return { path: below('path'), trail: below('trail') };
}
