import type { Feature } from '../feature';
import { renewLinks } from './invitation-links';
import { invitationRoutes } from './invitation-routes';
import { memberRoutes } from './member-routes';
import { INVITATION_TABLES } from './tables';

export const members: Feature = {
  topic: { name: 'Members', description: 'Members, invitations and notifications.' },
  routes: [memberRoutes, invitationRoutes],
  tables: INVITATION_TABLES,
  rekey: renewLinks,
};
