import { z } from 'zod';
import { sealCursor, unsealCursor } from '../base/cursors';
import { Refusal } from '../base/errors';
import { mask, unmask } from '../base/masked-numbers';
import { deriveKeys, type Keyring } from '../base/secrets';
import type { Tree } from './tree';

// A workspace numbers its writes in one sequence, whoever makes them, so callers never see it.

/** The id that callers get in place of a write's number. */
export function idOfWrite(tree: Tree, write: number): number {
  return mask(writeKeysOf(tree)[0], write);
}

/** Undefined for an id that names no write. */
export function writeOfId(tree: Tree, id: number): number | undefined {
  const writes = wasHandedOutPlain(tree, id)
    ? [id]
    : writeKeysOf(tree).map((key) => unmask(key, id));
  return writes.find((write) => write !== undefined && write <= tree.workspace.lastWrite);
}

/** The last write's number, encrypted anew each time, so that comparing two tells nothing. */
export function asOfNow(tree: Tree): string {
  return sealCursor(writeKeysOf(tree), [tree.workspace.lastWrite]);
}

export function writeOfAsOf(tree: Tree, asOf: string): number {
  const [write] = unsealCursor(writeKeysOf(tree), z.tuple([z.int()]), asOf) ?? [];
  if (write === undefined) throw new Refusal('invalid_input', "asOf: Must be a listing's asOf.");
  return write;
}

/**
 * Whether an older release gave this number out unencrypted. Only those are accepted that way, or a
 * caller could try later ones to learn how many writes there have been.
 */
export function wasHandedOutPlain({ workspace }: Tree, write: number): boolean {
  return write <= (workspace.lastPlainWrite ?? 0);
}

export function writeKeysOf({ config, actor }: Tree): Keyring {
  return deriveKeys(config.secrets, 'write number', actor.rootId);
}
