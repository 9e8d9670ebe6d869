import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { uploadCommand } from './upload-command';

test.skipIf(process.platform === 'win32')("users' text reaches curl as text", () => {
  const key = `it's "$(echo x)" \`echo y\` $HOME`;
  const command = uploadCommand('https://files.example.com', { key, allowed: ['a;type=b', 'pdf'] });
  const printed = execFileSync('sh', ['-c', `curl() { printf '%s\\n' "$@"; }; ${command}`]);
  expect(String(printed).trim().split('\n')).toEqual([
    'https://files.example.com/v1/cdn/upload',
    '-H',
    `X-Upload-Key: ${key}`,
    '-F',
    'file=@example.pdf',
  ]);
});
