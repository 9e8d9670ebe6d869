// Tags, metadata, labels and expiry. They are columns of a node, so that an entry needs no more reads.
import { createHash } from 'node:crypto';
import {
  ANNOTATION_LIMITS,
  foldCase,
  type Metadata,
  type MetadataValue,
} from '@stowage/api-client/rules';
import { SECOND } from '../base/clock';
import { Refusal } from '../base/errors';
import { defer } from '../db/trips';
import { nameColumns } from './name-columns';
import type { Node, Place } from './places';
import { rightsIn } from './rights';
import type { Tree } from './tree';

/** What is left out stays as it is. `metadata` is merged, and null there removes a key. */
export interface Annotations {
  tags?: readonly string[];
  metadata?: Record<string, MetadataValue | null>;
  label?: string | null;
  expiresAt?: number | null;
}

/** The kind of the jobs that delete files at the second when they expire. */
export const EXPIRY_JOB = 'expire-files-on-time';

export const tagsOf = ({ tags }: Node): string[] => (tags ? JSON.parse(tags) : []);

export const metadataOf = ({ metadata }: Node): Metadata => (metadata ? JSON.parse(metadata) : {});

/** Only callers with `files:annotate` see such a key. */
export const isPrivateKey = (key: string): boolean => key.startsWith('_');

function columnsWith(old: Node, { tags, metadata, label, expiresAt }: Annotations) {
  return {
    tags: tags ? tagsColumn(tags) : old.tags,
    metadata: metadata ? metadataColumn({ ...metadataOf(old), ...metadata }) : old.metadata,
    label: label === undefined ? old.label : label,
    purgeAt: expiresAt === undefined ? old.purgeAt : expiresAt,
  };
}

export function wouldChange(node: Node, annotations: Annotations): boolean {
  const columns = columnsWith(node, annotations);
  const names = Object.keys(columns) as (keyof typeof columns)[];
  return names.some((name) => columns[name] !== node[name]);
}

/** Sets them, and neither authorises nor records that. Gives the same place if nothing changes. */
export async function annotate<Annotated extends Place>(
  tree: Tree,
  place: Annotated,
  annotations: Annotations,
): Promise<Annotated> {
  const { db } = tree;
  const old = place.node;
  if (!wouldChange(old, annotations)) return place;

  const columns = columnsWith(old, annotations);
  const differs = (name: keyof typeof columns) => columns[name] !== old[name];
  const changed = { ...columns, ...(differs('label') && nameColumns(old.name, columns.label)) };
  const node = { ...old, ...changed };
  await defer(db, db.updateTable('nodes').set(changed).where('id', '=', node.id));
  if (differs('tags') || differs('metadata')) await indexTerms(tree, node);
  if (differs('purgeAt') && node.purgeAt !== null) await scheduleExpiry(tree, node.purgeAt);
  return { ...place, node };
}

/** What a copy takes from its source. Metadata and labels can be trusted, so they take the right. */
export function annotationsForCopy(tree: Tree, source: Place, copy: Place): Annotations {
  const { node } = source;
  const isTrusted = [source, copy].every((place) =>
    rightsIn(tree, place).permissions.includes('files:annotate'),
  );
  const metadata = { ...metadataOf(node), ...metadataOf(copy.node) };
  return { tags: tagsOf(node), ...(isTrusted && { metadata, label: node.label }) };
}

/** Of tags that differ only in case, the first stays. */
function tagsColumn(tags: readonly string[]): string | null {
  const folded = tags.map(foldCase);
  const distinct = tags.filter((tag, index) => folded.indexOf(foldCase(tag)) === index);
  if (distinct.length > ANNOTATION_LIMITS.tags) {
    throw pastLimit('tags', `${ANNOTATION_LIMITS.tags} tags`);
  }
  return distinct.length > 0 ? JSON.stringify(distinct) : null;
}

/** Refuses metadata that is past its limits. */
export function metadataColumn(metadata: NonNullable<Annotations['metadata']>): string | null {
  const { keys, metadataBytes } = ANNOTATION_LIMITS;
  const entries = Object.entries(metadata).filter(([, value]) => value !== null);
  const json = JSON.stringify(Object.fromEntries(entries));
  if (entries.length > keys) throw pastLimit('metadata', `${keys} keys`);
  if (Buffer.byteLength(json) > metadataBytes) {
    throw pastLimit('metadata', `${metadataBytes} bytes of it, as JSON`);
  }
  return entries.length > 0 ? json : null;
}

function pastLimit(field: string, limit: string): Refusal {
  return new Refusal('invalid_input', `${field}: An entry can have at most ${limit}.`, {
    field,
    details: { reason: 'too_many', value: limit },
  });
}

export async function indexTerms({ db, workspace }: Tree, node: Node): Promise<void> {
  const rows = termsOf(workspace.id, node).map((term) => ({ term, nodeId: node.id }));
  await defer(db, db.deleteFrom('terms').where('nodeId', '=', node.id));
  if (rows.length > 0) await defer(db, db.insertInto('terms').values(rows));
}

export function termsOf(workspaceId: string, node: Node): string[] {
  return [
    ...tagsOf(node).map((tag) => termOfTag(workspaceId, tag)),
    ...Object.entries(metadataOf(node)).map(([key, value]) => termOfKey(workspaceId, key, value)),
  ];
}

export function termOfTag(workspaceId: string, tag: string): string {
  return toTerm([workspaceId, foldCase(tag)]);
}

/** A query string has only text, so the number 7 and the text "7" are one term. */
export function termOfKey(workspaceId: string, key: string, value: MetadataValue): string {
  return toTerm([workspaceId, key, String(value).normalize('NFC')]);
}

/** Hashed, since a value may be longer than PostgreSQL can index. */
function toTerm(parts: readonly string[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('base64url').slice(0, 22);
}

/** One job serves all the files that expire in one second. */
function scheduleExpiry({ db, now }: Tree, expiresAt: number): Promise<void> {
  const runAt = Math.ceil(Math.max(expiresAt, now + 1) / SECOND) * SECOND;
  return defer(
    db,
    db
      .insertInto('jobs')
      .values({ id: `${EXPIRY_JOB} ${runAt}`, kind: EXPIRY_JOB, runAt })
      .onConflict((conflict) => conflict.doNothing()),
  );
}
