import { expect, test } from 'vitest';
import { isLeftOut } from './left-out';

test('secrets, version control and system litter are left out', () => {
  const names = [
    ...['.env', '.env.local', 'production.env', '.npmrc', '.aws', 'id_rsa', 'TLS.KEY', 'a.pem'],
    ...['terraform.tfstate', '.git', '.svn', '.hg', 'CVS'],
    ...['.DS_Store', '._photo.jpg', 'Thumbs.db', 'Desktop.ini', '__MACOSX', '~$report.docx'],
  ];
  expect(names.filter((name) => !isLeftOut(name))).toEqual([]);
});

test('names that only resemble them go up', () => {
  const names = ['.well-known', 'env.js', 'git', 'id_rsa.pub', 'Africa.key', 'CVs', 'thumbs'];
  expect(names.filter(isLeftOut)).toEqual([]);
});
