import { chunksOf } from '../db/chunks';
import { pagesOf } from '../db/pages';
import type { AnyDb, Row, RulesOf } from '../db/table-rules';
import { nameVersionsOfBlob } from './operator-names';
import type { TreeTables } from './tables';

export const TREE_TABLES: RulesOf<TreeTables> = {
  workspaces: { key: ['id'], isBackedUp: true },
  formerPaths: { key: ['pathKey'], isBackedUp: true },
  nodes: { key: ['id'], isBackedUp: true, readForCopy: nodesFromTheTop },
  terms: { key: ['term', 'nodeId'], isBackedUp: true },
  versions: {
    key: ['id'],
    isBackedUp: true,
    blobs: { column: 'blobId', describeUsers: nameVersionsOfBlob },
  },
  changes: { key: ['workspaceId', 'write', 'position'], isBackedUp: true },
  reservations: { key: ['id'], isBackedUp: false, expires: true },
};

/** A node refers to its parent, which must be there first. */
async function* nodesFromTheTop(db: AnyDb): AsyncGenerator<Row[]> {
  const folders = db.selectFrom('nodes').where('kind', '=', 'folder');
  const queue = [await folders.select('id').where('parentId', 'is', null).execute()];
  for (let next = queue.pop(); next; next = queue.pop()) {
    for (const ids of chunksOf(next.map(({ id }) => id))) {
      yield await folders.selectAll().where('id', 'in', ids).execute();
      queue.push(await folders.select('id').where('parentId', 'in', ids).execute());
    }
  }
  yield* pagesOf(db.selectFrom('nodes').selectAll().where('kind', '=', 'file'), ['id']);
}
