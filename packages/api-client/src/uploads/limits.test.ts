import { expect, test } from 'vitest';
import { countCheck, limitCheck } from './limits';

const actor = (limits) => ({
  limits: { quota: null, maxFileSize: 100, allowedTypes: null, ...limits },
  usage: { bytes: 10 },
});
const arrival = (name, size = 0, type = '') => ({ name, file: { size, type } });

test('files share the room that queued ones leave', () => {
  const check = limitCheck(actor({ quota: 50 }), 20);
  expect([101, 15, 6, 5, 0].map((size) => check(arrival('a', size)))).toEqual([
    'too_large',
    undefined,
    'quota_exceeded',
    undefined,
    undefined,
  ]);
  expect(check({ ...arrival('a', 30), ifTaken: 'version' })).toBeUndefined();
});

test('a file counts with the folders that it needs, and a new version not at all', () => {
  const limited = { limits: { maxFiles: 7 }, usage: { files: 2 } };
  const fits = countCheck(limited, 1, (folder) => (folder.startsWith('/old') ? '/old' : '/'));
  const folders = ['/old/a/b/c/d', '/old/a', '/old/a', '/new', '/', '/'];
  expect(folders.map((folder) => fits({ folder }))).toEqual([
    false,
    true,
    true,
    false,
    true,
    false,
  ]);
  expect(fits({ folder: '/', ifTaken: 'version' })).toBe(true);
});

test.each([
  [['jpg'], 'PHOTO.JPG', '', undefined],
  [['jpg'], 'photo.png', 'image/png', 'type_not_allowed'],
  [['image/*'], 'notes.txt', 'text/plain', 'type_not_allowed'],
  [['image/*'], 'photo.heic', '', undefined],
  [['text/csv'], 'list.csv', 'application/vnd.ms-excel', undefined],
])(
  'with %j allowed, %s that the browser calls "%s" gives %s',
  (allowedTypes, name, type, limit) => {
    expect(limitCheck(actor({ allowedTypes }), 0)(arrival(name, 0, type))).toBe(limit);
  },
);
