import { nameProblem, numberedName } from '@stowage/api-client/rules';
import { z } from 'zod';
import { type Actor, requirePermission } from '../../base/actor';
import { Refusal } from '../../base/errors';
import { MetadataChange, Tags } from '../../http/annotation-fields';
import { jsonText } from '../../http/fields';
import type { Annotations } from '../../tree/annotations';
import { getParent } from '../../tree/lookup';
import type { Slot } from '../../tree/nodes';
import { parsePath } from '../../tree/paths';
import type { Place } from '../../tree/places';
import { guardsOf, requireMayAdd } from '../../tree/rights';
import { occupantOf, prepareSlotOfFile, requireVacant, slotOrCopy } from '../../tree/slots';
import type { Tree, WritableTree } from '../../tree/tree';
import { IfTaken, Parent } from '../files/schemas';
import { numberBlockedFolders } from './visitors';

/** The last instant that ISO 8601 writes with four digits for the year. */
const LATEST_DATE = Date.UTC(10_000) - 1;

const DATE_RULE = 'Must be an ISO 8601 time with its zone, or milliseconds since 1970';

export const ModifiedAt = z
  .union([z.iso.datetime({ offset: true }), z.string().regex(/^-?\d+(\.\d+)?$/)], DATE_RULE)
  .transform((text) => Math.trunc(Number.isNaN(Number(text)) ? Date.parse(text) : Number(text)))
  .refine((time) => time >= Date.UTC(1000) && time <= LATEST_DATE, DATE_RULE)
  .optional()
  .describe("The file's own date: ISO 8601, or milliseconds since 1970.");

/** What an upload says of itself: a form's fields, or tus's metadata. */
export const UploadFields = z.object({
  path: z
    .string()
    .optional()
    .describe('The folder to put it in. The top, or `parent`, by default.'),
  parent: Parent,
  filename: z.string().optional().describe("In place of the file part's own name."),
  ifTaken: IfTaken.optional().describe('`version` by default.'),
  keepBoth: z.string().optional().describe('`true` is the same as `ifTaken: keep-both`.'),
  modifiedAt: ModifiedAt,
  asIs: z
    .string()
    .optional()
    .describe('With `true`, On Upload leaves an image alone. Not under an upload key or a link.'),
  tags: jsonText(Tags).optional().describe("As JSON text. They replace the file's own."),
  metadata: jsonText(MetadataChange).optional().describe('As JSON text. Needs `files:annotate`.'),
});

/** Where an upload goes. */
export interface Destination extends Pick<Annotations, 'tags' | 'metadata'> {
  /** The folder that `names` start from. The actor's root by default. */
  parent?: string;
  /** The file's own name included. */
  names: readonly string[];
  ifTaken: z.infer<typeof IfTaken>;
  modifiedAt?: number;
  /** Its bytes are stored as they came, whatever the workspace's settings. */
  asIs?: boolean;
  /** Its place was private when the upload began, so the file is too, whatever has become of it. */
  wasPrivate?: boolean;
  /** The workspace's last write when the upload began, where `names` were not looked up then. */
  since?: number;
}

export function parseDestination(actor: Actor, fields: Record<string, string | null>): Destination {
  const { dropFolder } = actor.limits;
  const given = Object.entries(fields).filter(([, value]) => value);
  const { data, error } = UploadFields.safeParse(Object.fromEntries(given));
  if (error) {
    const [{ path = [], message = '' } = {}] = error.issues;
    throw new Refusal('invalid_input', `${path.join('.')}: ${message}`);
  }

  const { path = '', filename, modifiedAt, tags, metadata } = data;
  if (metadata) requirePermission(actor, 'files:annotate');
  if (!filename) throw new Refusal('invalid_path', 'The upload needs a "filename".');
  const problem = nameProblem(filename.normalize('NFC'));
  if (problem) throw new Refusal('invalid_path', problem.message, problem);
  if (dropFolder && data.parent) {
    throw new Refusal('invalid_input', "parent: An upload key's paths start from its own folder.");
  }

  const ifTaken =
    actor.visit || (!data.ifTaken && data.keepBoth === 'true')
      ? 'keep-both'
      : (data.ifTaken ?? 'version');
  return {
    parent: dropFolder?.id ?? data.parent,
    names: parsePath(`${dropFolder?.subpath ?? ''}/${path}/${filename}`),
    ifTaken: dropFolder && ifTaken === 'version' ? 'keep-both' : ifTaken,
    modifiedAt,
    asIs: data.asIs === 'true' && !dropFolder && !actor.visit,
    tags,
    metadata,
  };
}

/** The slot for an upload whose bytes have arrived, with the folders that it needs. */
export async function prepareDestination(
  tree: WritableTree,
  destination: Destination,
): Promise<Slot> {
  const { since } = destination;
  // What an outsider sends is neither for other visitors to fetch, nor a way to host a file.
  const wasPrivate = destination.wasPrivate || tree.actor.visit !== undefined;
  const from = await getParent(tree, destination.parent);
  const names = tree.actor.visit
    ? await numberBlockedFolders(tree.db, from, destination.names)
    : destination.names;
  const isNewFile = destination.ifTaken !== 'version';
  const slot = await prepareSlotOfFile(tree, names, { from, since, wasPrivate, isNewFile });
  requireMayAdd(tree, slot.parent, [slot.name], 'file');
  const ifTaken = ifTakenBy(tree, await occupantOf(tree, slot), destination);
  if (ifTaken === 'fail') await requireVacant(tree, slot);
  if (ifTaken !== 'keep-both') return slot;
  return slotOrCopy(tree, slot, (nth) => numberedName(slot.name, nth));
}

/** What an upload does about an occupant. A file that the actor may not change gets no version. */
export function ifTakenBy(
  tree: Tree,
  occupant: Place | undefined,
  { ifTaken }: Pick<Destination, 'ifTaken'>,
) {
  const isUnchangeable =
    occupant?.node.kind === 'file' && !guardsOf(tree, occupant).can.includes('files:write');
  return ifTaken === 'version' && isUnchangeable ? 'keep-both' : ifTaken;
}
