import { nodeIdOf } from '../../tree/change-log';
import type { Stay } from '../../tree/erased';

export type Location = Pick<Stay, 'path' | 'trail'>;

interface Moment {
  at: number;
  /** Among the moves, of which many may share a time. */
  order: number;
}

export interface Move extends Moment {
  id: string;
  from: Location;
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
    const ids = place.trail.split('/');
    const [move] = ids
      .flatMap((id) => moves.get(id)?.findLast(({ order }) => order < until.order) ?? [])
      .sort((a, b) => b.order - a.order);
    if (!move || move.at < since) return [...stays, { ...place, since, until: until.at }];

    stays.push({ ...place, since: move.at, until: until.at });
    const before = (part: keyof Location) =>
      [move.from[part], ...place[part].split('/').slice(ids.indexOf(move.id) + 1)].join('/');
    [place, until] = [{ path: before('path'), trail: before('trail') }, move];
  }
}
