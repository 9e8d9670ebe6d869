import { sql } from 'kysely';
import type { Report } from '../../base/report';
import type { Db } from '../../db/tables';
import { filesIn } from '../../tree/subtree';

interface Usage {
  path: string;
  quota: number;
  /** What the server holds against the quota. */
  counted: number;
  /** What the workspace's versions add up to. */
  stored: number;
}

export async function checkQuotas(db: Db, { problem, note }: Report): Promise<void> {
  for await (const { path, quota, counted, stored } of usageOfWorkspaces(db)) {
    if (counted !== stored) problem(`${path}: its quota counts ${counted} bytes of ${stored}.`);
    // An operator may have lowered it.
    if (stored > quota) note(`${path} holds ${stored} bytes, past its quota of ${quota}.`);
  }
}

async function* usageOfWorkspaces(db: Db): AsyncGenerator<Usage> {
  for (const { id } of await db
    .selectFrom('workspaces')
    .select('id')
    .orderBy('pathKey')
    .execute()) {
    // One statement, so that both figures are of the same moment.
    const usage = await db
      .selectFrom('workspaces')
      .innerJoin('nodes as top', 'top.id', 'workspaces.id')
      .select([
        'path',
        'maxStorage as quota',
        sql<number>`top.bytes + top."trashBytes"`.as('counted'),
        sql<number>`(select coalesce(sum(size), 0) from versions where "fileId" in ${filesIn({ id })})`.as(
          'stored',
        ),
      ])
      .where('workspaces.id', '=', id)
      .executeTakeFirst();
    if (usage) yield usage;
  }
}
