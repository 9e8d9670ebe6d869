import { accountRoutes } from './accounts/routes';
import { browsingRoutes } from './files/browsing-routes';
import { contentRoutes } from './files/content-routes';
import { organisingRoutes } from './files/organising-routes';
import { trashRoutes } from './files/trash-routes';
import type { Routes } from './http/api';
import { discoveryRoutes } from './http/discovery-routes';
import { keyRoutes } from './keys/routes';
import { workspaceRoutes } from './workspaces/routes';

export const ROUTES: Routes[] = [
  discoveryRoutes,
  accountRoutes,
  workspaceRoutes,
  keyRoutes,
  browsingRoutes,
  contentRoutes,
  organisingRoutes,
  trashRoutes,
];
