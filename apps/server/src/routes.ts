import { passwordRoutes } from './accounts/password-routes';
import { profileRoutes } from './accounts/profile-routes';
import { accountRoutes } from './accounts/routes';
import { browsingRoutes } from './files/browsing-routes';
import { contentRoutes } from './files/content-routes';
import { organisingRoutes } from './files/organising-routes';
import { trashRoutes } from './files/trash-routes';
import type { Routes } from './http/api';
import { discoveryRoutes } from './http/discovery-routes';
import { keyRoutes } from './keys/routes';
import { invitationRoutes } from './members/invitation-routes';
import { memberRoutes } from './members/member-routes';
import { resumableRoutes } from './resumable/routes';
import { selectionRoutes } from './selections/routes';
import { workspaceRoutes } from './workspaces/routes';

export const ROUTES: Routes[] = [
  discoveryRoutes,
  accountRoutes,
  passwordRoutes,
  profileRoutes,
  memberRoutes,
  invitationRoutes,
  workspaceRoutes,
  keyRoutes,
  browsingRoutes,
  contentRoutes,
  organisingRoutes,
  trashRoutes,
  selectionRoutes,
  resumableRoutes,
];
