// A listing's filters, as conditions in its query.
import { isOfType, spellingsOf } from '@stowage/api-client/rules';
import { type Expression, sql } from 'kysely';
import { z } from 'zod';
import { Refusal } from '../../base/errors';
import { listOf } from '../../db/json-tables';
import { containsText } from '../../db/search';
import type { Db } from '../../db/tables';
import { MetadataValue } from '../../http/annotation-fields';
import { contentTypeOf, knownExtensions, UNKNOWN_TYPE } from '../../media/content-types';
import { isPrivateKey, termOfKey, termOfTag } from '../../tree/annotations';
import type { Place } from '../../tree/places';
import { lacking } from '../../tree/rights';
import type { Tree } from '../../tree/tree';
import type { FilterFields } from './schemas';

/** With `meta.KEY` among its other fields, or those keys together in `meta`. */
export type FilterQuery = z.infer<typeof FilterFields> & Record<string, unknown>;

export interface Filters {
  /** On `nodes as n`, for each kind. */
  onNode: Record<'file' | 'folder', Expression<unknown>>;
  /** On `versions as v`. */
  onVersion?: Expression<unknown>;
  /** A subquery for the `id`s of all nodes that could match, where those are fewer than the rest. */
  candidates?: Expression<unknown>;
}

/** Past this many, one filter's matches are not counted to find the rarest. */
const MAX_COUNTED = 10_000;

const MAX_KEYS = 20;

const Keys = z.array(z.tuple([z.string(), MetadataValue])).max(MAX_KEYS);

/** None if the query has no filter. */
export async function parseFilters(
  tree: Tree,
  query: FilterQuery,
  folders: readonly Place[],
  { mayUsePrivateKeys, path }: { mayUsePrivateKeys: boolean; path: string },
): Promise<Filters | undefined> {
  const { db, workspace } = tree;
  const keys = keysIn(query);
  if (!mayUsePrivateKeys && keys.some(([key]) => isPrivateKey(key)))
    throw lacking('files:annotate', path);
  const terms = [
    ...listed(query.tag).map((tag) => termOfTag(workspace.id, tag)),
    ...keys.map(([key, value]) => termOfKey(workspace.id, key, value)),
  ];
  const [types, statuses] = [listed(query.type), listed(query.status)];
  if (terms.length + types.length + statuses.length === 0) return undefined;

  const hasTerms = terms.map(
    (term) => sql`exists (select 1 from terms where term = ${term} and "nodeId" = n.id)`,
  );
  const sources = [
    ...terms.map((term) => sql`(select "nodeId" as id from terms where term = ${term})`),
    ...statuses.filter((status) => status !== 'available').map(filesWithStatus),
  ];
  const isForFiles = types.length + statuses.length > 0;
  return {
    onNode: {
      file: allOf([...hasTerms, ...types.map((type) => hasType(db, type.split(',')))]),
      folder: isForFiles ? sql`false` : allOf(hasTerms),
    },
    onVersion:
      statuses.length > 0 ? allOf(statuses.map((status) => sql`v.status = ${status}`)) : undefined,
    candidates: await findFewest(db, sources, folders),
  };
}

const listed = <Item>(given: Item | Item[] = []): Item[] =>
  Array.isArray(given) ? given : [given];

const allOf = (conditions: readonly Expression<unknown>[]) =>
  sql`(${sql.join([sql`true`, ...conditions], sql` and `)})`;

function keysIn({ meta, ...fields }: FilterQuery) {
  const dotted = Object.entries(fields)
    .filter(([name]) => name.startsWith('meta.'))
    .flatMap(([name, values]) =>
      listed(values).map((value) => [name.slice('meta.'.length), value]),
    );
  const { data } = Keys.safeParse([
    ...dotted,
    ...Object.entries(typeof meta === 'object' ? (meta ?? {}) : {}),
  ]);
  if (data) return data.map(([key, value]) => [key.trim().normalize('NFC'), value] as const);
  throw new Refusal(
    'invalid_input',
    `meta: Give at most ${MAX_KEYS} keys, each with a string, a number or a boolean.`,
  );
}

/** The first condition is the one by which SQLite knows that its partial index will do. */
function filesWithStatus(status: string) {
  return sql`(
    select distinct "fileId" as id from versions where status <> 'available' and status = ${status}
  )`;
}

/** The source with the fewest rows, unless reading all that lies below the folders is less work. */
async function findFewest(
  db: Db,
  sources: readonly Expression<unknown>[],
  folders: readonly Place[],
) {
  let fewest = { source: undefined as Expression<unknown> | undefined, count: 0 };
  for (const { node } of folders) fewest.count += node.entryCount;
  for (const source of sources) {
    const limit = Math.min(fewest.count, MAX_COUNTED);
    const { rows } = await sql<{ count: number }>`
      select count(*) as count from (select 1 from ${source} as source limit ${limit}) as counted
    `.execute(db);
    const count = rows[0]?.count ?? 0;
    if (count < fewest.count) fewest = { source, count };
  }
  return fewest.source;
}

/** Whether `n` is of one of these types, as `isOfType` has it. */
function hasType(db: Db, given: readonly string[]): Expression<unknown> {
  const types = given.map((type) => type.trim().toLowerCase());
  const mediaTypes = types.filter((type) => type.includes('/'));
  const byExtension = types
    .filter((type) => !type.includes('/'))
    .flatMap(spellingsOf)
    // No name has a slash, so one marks its end.
    .map((extension) => containsText(sql`n."searchKey" || '/'`, `.${extension}/`));
  const byMediaType = mediaTypes.length > 0 ? [hasMediaType(db, mediaTypes)] : [];
  return sql`(${sql.join([...byExtension, ...byMediaType], sql` or `)})`;
}

/** A media type follows from the extension and, for an MPEG stream, the digit before it. */
function hasMediaType(db: Db, types: readonly string[]): Expression<unknown> {
  const dot = sql`length(rtrim(n."searchKey", replace(n."searchKey", '.', '')))`;
  const extension = sql`substr(n."searchKey", ${dot} + 1)`;
  const ending = sql`case
    when ${dot} = 0 then ''
    when ${extension} in ('ts', 'mts') and substr(n."searchKey", ${dot} - 1, 1) between '0' and '9' then '0.ts'
    else ${extension}
  end`;

  const matches = (contentType: string) => isOfType({ name: '', contentType }, types);
  const isUsual = matches(UNKNOWN_TYPE);
  const unusual = [...knownExtensions(), '0.ts'].filter(
    (known) => matches(contentTypeOf(`a.${known}`)) !== isUsual,
  );
  return sql`${ending} ${sql.raw(isUsual ? 'not in' : 'in')} ${listOf(db, unusual)}`;
}
