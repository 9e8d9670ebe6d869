import fc from 'fast-check';
import { expect, test } from 'vitest';
import { grantSets, modelOf, NAMES, OTHER_NAME } from '../../../../testing/grant-model';
import { rightsAlong, rightsOf } from './grants';
import { obstacleTo } from './obstacles';

test('the rights in any folder are those of the plain model', () => {
  const folders = fc.array(fc.constantFrom(...NAMES, OTHER_NAME), { maxLength: 4 });
  fc.assert(
    fc.property(grantSets, folders, (grantSet, names) => {
      const model = modelOf(grantSet);
      const { permissions, own } = model.termsIn(names);
      expect(rightsAlong(rightsOf(grantSet), names)).toMatchObject({
        ...{ permissions, own, isPinned: model.isPinned(names) },
        ...{ isListed: model.isListed(names), isPartlyHidden: model.isPartlyHidden(names) },
      });
    }),
    { seed: 18, numRuns: 3000 },
  );
});

test('a folder that is itself named "*" is one name like any other', () => {
  const grants = [{ path: '/*/a', permissions: ['files:read'] }];
  const rights = rightsOf({ permissions: [], grants });
  expect(rightsAlong(rights, ['*', 'a']).permissions).toEqual(['files:read']);
  expect(rightsAlong(rights, ['*', '*']).exists).toBe(false);
});

test.each([
  [{ can: [], locked: true }, 'files:write', 'forbidden'],
  [{ locked: true }, 'files:write', 'locked'],
  [{ locked: true }, 'files:read', null],
  [{ locked: true, retainUntil: new Date(2000) }, 'files:delete', 'retained'],
  [{ retainUntil: new Date(1000) }, 'files:delete', null],
  [{ holdsLocks: true }, 'files:delete', 'holds-locks'],
  [{ holdsLocks: true }, 'files:write', null],
])('%j: the obstacle to %s is %s', (fields, permission, obstacle) => {
  const entry = { can: [permission], locked: false, retainUntil: null, ...fields };
  expect(obstacleTo(entry, permission, 1000)).toBe(obstacle);
});
