// Runs Storybook beside a real server, whose data is thrown away afterwards.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { PERMISSIONS } from '../packages/api-client/src/rules';
import { childOptions } from '../scripts/workspace.mjs';
import { workspaceOwner } from '../testing/people';
import { startTestServer } from '../testing/start-server';

const server = await startTestServer();
const { client, addMember } = await workspaceOwner(server, 'Sample Owner');
await addMember('admin', 'Sample Admin');
await addMember('member', 'Sample Member');
const { data: key } = await client.apiKeys.create({ name: 'Storybook', permissions: PERMISSIONS });

const env = { STORYBOOK_SERVER: server.url, STORYBOOK_API_KEY: key.secret };
const storybook = spawn(
  'storybook dev --port 6006 --no-open --no-version-updates',
  childOptions(env),
);
process.on('SIGINT', () => storybook.kill());
await once(storybook, 'exit');
await server.stop();
