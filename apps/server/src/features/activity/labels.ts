import { baseName, splitPath } from '@stowage/api-client/rules';
import { findPlaces } from '../../tree/places';
import { existsFor, isListed } from '../../tree/rights';
import type { Tree } from '../../tree/tree';
import type { Recorded, Seen } from './sight';

/** Gives a function for the labels along a row's paths: those that its folders have now, if the actor still sees them. */
export async function findLabels(tree: Tree, rows: readonly Recorded[]) {
  const ids = rows.flatMap(({ trail, fromTrail }) => `${trail}/${fromTrail ?? trail}`.split('/'));
  const places = await findPlaces(tree.db, [...new Set(ids)]);

  function labelOf(id: string): string | null {
    const place = places.get(id);
    return place && existsFor(tree, place) && isListed(tree, place) ? place.node.label : null;
  }

  return (row: Recorded, { action, path, fromPath }: Seen) => {
    // A rename shows the two names, which one label would hide.
    const isRenamed = fromPath !== null && baseName(fromPath) !== baseName(path);
    function along(shown: string | null, trail?: string | null) {
      const { length } = splitPath(shown ?? '');
      const labels = length > 0 && trail ? trail.split('/').slice(-length).map(labelOf) : [];
      if (isRenamed) labels[length - 1] = null;
      return labels.some(Boolean) ? labels : undefined;
    }
    const hasLeftSight = action === 'purged' && row.action === 'moved';
    return {
      pathLabels: along(path, hasLeftSight ? row.fromTrail : row.trail),
      fromPathLabels: along(fromPath, row.fromTrail),
    };
  };
}
