import { isUuid, nameProblem, searchKey } from '@stowage/api-client/rules';
import type { Db } from '../db/tables';
import { Refusal } from '../errors';
import {
  type FileItem,
  findByNames,
  findByUuid,
  type Item,
  isFile,
  isOn,
  withNewest,
} from '../files/lookup';
import { findPlace, topOf } from '../files/places';
import type { Workspace } from '../workspaces/workspaces';

export interface Resolved {
  workspace: Workspace;
  file: FileItem;
}

/** Finds what `/{uuid}` or `/{workspace path}/{file path}` names. */
export async function resolve(db: Db, pathname: string): Promise<Resolved> {
  const [first = '', ...names] = decodeNames(pathname);
  const item =
    isUuid(first) && names.length === 0
      ? await findByUuid(db, first.toLowerCase())
      : await findByPath(db, first, names);
  if (!item || !isFile(item) || !isOn('live', item)) throw notFound();
  const workspace = await db
    .selectFrom('workspaces')
    .selectAll()
    .where('id', '=', topOf(item).id)
    .executeTakeFirstOrThrow(notFound);
  return { workspace, file: item };
}

async function findByPath(db: Db, slug: string, names: string[]): Promise<Item | undefined> {
  const workspace = await db
    .selectFrom('workspaces')
    .select('id')
    .where('pathKey', '=', searchKey(slug))
    .executeTakeFirst();
  const top = workspace && (await findPlace(db, workspace.id));
  const place = top && (await findByNames(db, top, names));
  return place && withNewest(db, place);
}

function decodeNames(pathname: string): string[] {
  let names: string[];
  try {
    names = pathname
      .slice(1)
      .split('/')
      .map((name) => decodeURIComponent(name).normalize('NFC'));
  } catch {
    throw new Refusal('invalid_path', 'The URL is not percent-encoded UTF-8.');
  }
  if (names.some(nameProblem)) throw notFound();
  return names;
}

function notFound(): Refusal {
  return new Refusal('not_found', 'There is no file at this URL.');
}
