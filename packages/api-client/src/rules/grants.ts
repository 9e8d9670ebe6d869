import { splitPath } from './paths';
import { type FilePermission, isFilePermission, type Permission } from './permissions';

/** What a token may do with all that lies in one folder. */
export interface Grant {
  /** A folder below the token's root, whether or not it exists. `*` stands for any one name. */
  path: string;
  /** In place of the token's own. With none, the folder doesn't exist for the token. */
  permissions: FilePermission[];
  /**
   * Confines all but reading to the files of which the token's subject wrote every version, and to
   * empty folders.
   */
  own?: boolean;
}

/** A caller's grants, and the permissions that it has wherever none of them matches. */
export interface GrantSet {
  permissions: readonly Permission[];
  grants?: readonly Grant[];
  /** For a caller whose root lies below the folder that the paths start from: the names that lead there. */
  from?: readonly string[];
}

/** The most grants that one token has. */
export const MAX_GRANTS = 500;

/** In a grant's path, any one name. */
export const ANY_NAME = '*';

/** A caller's rights in one folder. They follow from the names that lead to it, and nothing else. */
export interface Rights {
  /** On the files in it, and on the folders in it that no grant's path reaches. */
  permissions: readonly FilePermission[];
  own: boolean;
  /** No grant lies below it, so the same holds all the way down. */
  isUniform: boolean;
  /** A grant's path ends at it or passes through it, so it must stay where it is. */
  isPinned: boolean;
  /** The caller has some permission in it or below it. */
  exists: boolean;
  /** Listings show it. */
  isListed: boolean;
  /** It can be listed itself, if only for the way to a grant. */
  isListable: boolean;
  /** It could hold something that the caller may not read. */
  isPartlyHidden: boolean;
  /** Something may be written in it or below it. */
  leadsToWrite: boolean;
  /** The names in it that grants spell out. Every other has the rights of `ANY_NAME`. */
  names: readonly string[];
  /** The rights in its subfolder of this name. */
  in(name: string): Rights;
}

type Terms = Pick<Rights, 'permissions'> & Pick<Grant, 'own'>;

interface Pattern extends Terms {
  names: readonly string[];
  /** Of two that match one folder, the lower decides: a name comes before `*`, from the left. */
  rank: string;
}

/** The rights in a caller's root, from which all its others follow. */
export function rightsOf({ permissions, grants = [], from = [] }: GrantSet): Rights {
  const patterns = grants.map(({ path, permissions, own }) => {
    const names = splitPath(path);
    const rank = names.map((name) => (name === ANY_NAME ? 1 : 0)).join('');
    return { permissions, own, names, rank };
  });
  const terms = { permissions: permissions.filter(isFilePermission) };
  return rightsAlong(rightsAt(terms, deeperAt(0, patterns), false), from);
}

/** The rights in the folder that these names lead to. */
export function rightsAlong(start: Rights, names: readonly string[]): Rights {
  return names.reduce((rights, name) => rights.in(name), start);
}

/**
 * @param terms Those of the deepest grant that has matched so far.
 * @param isGranted A grant ends at this very folder.
 */
function rightsAt(terms: Terms, deeper: Deeper, isGranted: boolean): Rights {
  const { isEmpty, isWay } = deeper;
  const isPinned = isGranted || !isEmpty;
  const isListable = isWay || allowsReading(terms);
  const subfolders = new Map<string, Rights>();

  function enter(name: string): Rights {
    const { granted, rest } = deeper.enter(name);
    return rightsAt(granted ?? terms, rest, granted !== undefined);
  }

  const rights: Rights = {
    permissions: terms.permissions,
    own: terms.own ?? false,
    isUniform: isEmpty,
    isPinned,
    exists: isWay || allowsAnything(terms),
    isListed: isListable || (isGranted && allowsAnything(terms)),
    isListable,
    isPartlyHidden: !allowsReading(terms) || deeper.hides,
    leadsToWrite: allowsWriting(terms) || deeper.writes,
    names: deeper.names,
    in(name) {
      if (!isPinned) return rights;
      const key = deeper.spellsOut(name) ? name : ANY_NAME;
      const subfolder = subfolders.get(key) ?? enter(key);
      subfolders.set(key, subfolder);
      return subfolder;
    },
  };
  return rights;
}

/** The grants that have matched as far as some depth, and go on below. */
interface Deeper {
  isEmpty: boolean;
  /** Whether one that decides anywhere allows anything, forbids reading, or allows writing. */
  isWay: boolean;
  hides: boolean;
  writes: boolean;
  names: readonly string[];
  spellsOut(name: string): boolean;
  enter(name: string): Step;
}

/** The grant that decides in a subfolder, if one ends there, and those that go on. */
interface Step {
  granted: Pattern | undefined;
  rest: Deeper;
}

function deeperAt(depth: number, patterns: readonly Pattern[]): Deeper {
  const byName = new Map<string, Pattern[]>();
  for (const pattern of patterns) {
    const name = pattern.names[depth] as string;
    if (!byName.get(name)?.push(pattern)) byName.set(name, [pattern]);
  }
  const anyName = byName.get(ANY_NAME) ?? [];
  const ends = ({ names }: Pattern) => names.length === depth + 1;
  const firstOf = (ending: Pattern[]) => ending.sort((a, b) => (a.rank < b.rank ? -1 : 1))[0];
  const stepBy = (matching: readonly Pattern[]): Step => ({
    granted: firstOf(matching.filter(ends)),
    rest: deeperAt(
      depth + 1,
      matching.filter((pattern) => !ends(pattern)),
    ),
  });
  let usual: Step | undefined;

  const holds = (test: (terms: Terms) => boolean) =>
    patterns.some(
      (grant) => test(grant) && !patterns.some((other) => overrules(other, grant, depth)),
    );
  return {
    isEmpty: patterns.length === 0,
    isWay: holds(allowsAnything),
    hides: holds((grant) => !allowsReading(grant)),
    writes: holds(allowsWriting),
    names: [...byName.keys()].filter((name) => name !== ANY_NAME),
    spellsOut: (name) => byName.has(name),
    enter(name) {
      const named = name === ANY_NAME ? [] : (byName.get(name) ?? []);
      if (!named.every(ends)) return stepBy([...named, ...anyName]);
      // Hundreds of named folders can then share what the wildcards have below them.
      usual ??= stepBy(anyName);
      return { ...usual, granted: firstOf(named.concat(usual.granted ?? [])) };
    },
  };
}

/** Whether one grant decides in every folder that another still matches, from this depth on. */
function overrules(one: Pattern, other: Pattern, depth: number): boolean {
  return (
    one.names.length === other.names.length &&
    one.rank < other.rank &&
    one.names.every((name, at) => at < depth || name === ANY_NAME || name === other.names[at])
  );
}

const allowsAnything = ({ permissions }: Terms) => permissions.length > 0;
const allowsReading = ({ permissions }: Terms) => permissions.includes('files:read');
const allowsWriting = ({ permissions }: Terms) => permissions.includes('files:write');

/**
 * Whether a file or a folder of this name may be put in a folder. The folders that a grant spells
 * out may be made on the way to where it writes, since a grant holds before its folder exists.
 */
export function mayAdd(rights: Rights, name: string, kind: 'file' | 'folder'): boolean {
  const isNamed = rights.names.includes(name);
  const subfolder = rights.in(name);
  if (kind === 'folder') return subfolder.leadsToWrite && (isNamed || allowsWriting(rights));
  // Otherwise the answer would tell whether a hidden folder has the name.
  return allowsWriting(rights) && (!isNamed || subfolder.exists);
}

/** Whether a caller is shown the file or the folder that these names lead to. */
export function isListedAt(
  start: Rights,
  names: readonly string[],
  kind: 'file' | 'folder',
): boolean {
  if (kind === 'folder') return rightsAlong(start, names).isListed;
  return allowsReading(rightsAlong(start, names.slice(0, -1)));
}
