import { searchKey, sortKey } from '@stowage/api-client/rules';

/** Keeps a key within what PostgreSQL can index. Only ligatures unfold a name to this length. */
const SEARCH_KEY_LENGTH = 600;

/** A name, with the keys that it is sorted and searched by. A label stands for it in those. */
export function nameColumns(name: string, label?: string | null) {
  const shown = label ?? name;
  const key = [...searchKey(shown)].slice(0, SEARCH_KEY_LENGTH).join('');
  return { name, sortKey: sortKey(shown), searchKey: key };
}
