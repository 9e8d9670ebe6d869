import { mask, unmask } from '../masked-numbers';
import { sign } from '../secrets';
import type { Tree } from './tree';

// A workspace numbers its writes in one sequence, whoever makes them, so callers never see it.

/** What stands for a write's number outside. */
export function idOfWrite(tree: Tree, write: number): number {
  return mask(writeKeyOf(tree), write);
}

/** Undefined for an id that names no write. */
export function writeOfId(tree: Tree, id: number): number | undefined {
  const write = wasHandedOutPlain(tree, id) ? id : unmask(writeKeyOf(tree), id);
  return write !== undefined && write <= tree.workspace.lastWrite ? write : undefined;
}

/** Only such numbers are taken as they are. Later ones could be probed to find the present count. */
export function wasHandedOutPlain({ workspace }: Tree, write: number): boolean {
  return write <= (workspace.lastPlainWrite ?? 0);
}

export function writeKeyOf({ config, actor }: Tree): string {
  return sign(config.secret, 'write number', actor.rootId);
}
