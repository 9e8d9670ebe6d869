// The rules of grants, said as plainly as can be, for tests to hold the product against.
import fc from 'fast-check';

export const NAMES = ['a', 'b'];

/** No grant spells it out. */
export const OTHER_NAME = 'z';

const MAX_DEPTH = 3;

const [READ, WRITE, DELETE, PURGE] = ['read', 'write', 'delete', 'purge'].map(
  (it) => `files:${it}`,
);

const permissions = fc.oneof(
  fc.constantFrom([], [READ], [WRITE], [READ, WRITE], [READ, WRITE, DELETE, PURGE]),
  fc.subarray([READ, WRITE, DELETE, PURGE]),
);

const path = fc
  .array(fc.constantFrom(...NAMES, '*'), { minLength: 1, maxLength: MAX_DEPTH })
  .map((names) => `/${names.join('/')}`);

export const grantSets = fc.record({
  permissions,
  grants: fc.uniqueArray(fc.record({ path, permissions, own: fc.boolean() }), {
    selector: (grant) => grant.path,
    minLength: 1,
    maxLength: 6,
  }),
});

export const namesIn = (path) => path.split('/').filter(Boolean);

const agree = (pattern, names) =>
  pattern.every((name, at) => at >= names.length || name === '*' || name === names[at]);

function decidesOver(one, other) {
  if (one.length !== other.length) return one.length > other.length;
  return one.find((name, at) => name !== other[at]) !== '*';
}

export function modelOf({ permissions, grants }) {
  /** The grant that decides in a folder, or the token's own terms. */
  function termsIn(names) {
    let best = { path: '/', permissions, own: false };
    for (const grant of grants) {
      const pattern = namesIn(grant.path);
      const matches = pattern.length <= names.length && agree(pattern, names);
      if (matches && decidesOver(pattern, namesIn(best.path))) best = grant;
    }
    return best;
  }

  /** Every folder that there could be below one, as far as grants can tell them apart. */
  function foldersBelow(names) {
    if (names.length >= MAX_DEPTH) return [];
    const children = [...NAMES, OTHER_NAME].map((name) => [...names, name]);
    return [...children, ...children.flatMap(foldersBelow)];
  }

  const mayRead = (names) => termsIn(names).permissions.includes(READ);
  const isGrantedHere = (names) =>
    names.length > 0 &&
    namesIn(termsIn(names).path).length === names.length &&
    termsIn(names).permissions.length > 0;

  return {
    termsIn,
    mayRead,
    isListed: (names) => mayRead(names) || [names, ...foldersBelow(names)].some(isGrantedHere),
    isPartlyHidden: (names) => ![names, ...foldersBelow(names)].every(mayRead),
    isPinned: (names) =>
      grants.some(
        ({ path }) => namesIn(path).length >= names.length && agree(namesIn(path), names),
      ),
  };
}
