import type { Feature } from '../feature';
import { memberCredential } from './credentials';
import { workspaceRoutes } from './routes';
import { MEMBER_TABLES } from './tables';

export const workspaces: Feature = {
  topic: { name: 'Workspaces', description: 'Workspaces and their settings.' },
  routes: [workspaceRoutes],
  tables: MEMBER_TABLES,
  credentials: [memberCredential],
};
