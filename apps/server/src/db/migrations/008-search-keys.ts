import type { Kysely } from 'kysely';
import { nameColumns } from '../../files/nodes';
import { pagesOf } from '../pages';

interface Tables {
  nodes: { id: string; name: string; searchKey: string };
}

/** Search keys lose their accents. */
export async function up(db: Kysely<Tables>) {
  const nodes = db.selectFrom('nodes').select(['id', 'name', 'searchKey']);
  for await (const page of pagesOf(nodes, ['id'])) {
    for (const node of page) {
      const { searchKey } = nameColumns(node.name);
      if (searchKey === node.searchKey) continue;
      await db.updateTable('nodes').set({ searchKey }).where('id', '=', node.id).execute();
    }
  }
}
