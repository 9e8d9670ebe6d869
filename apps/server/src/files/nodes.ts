// Migration 008 imports this path, and a released migration is never edited. Nothing else may
// import it: the tree makes its keys in `tree/nodes.ts`, and is free to change them.
import { searchKey } from '@stowage/api-client/rules';

export function nameColumns(name: string) {
  return { searchKey: [...searchKey(name)].slice(0, 600).join('') };
}
