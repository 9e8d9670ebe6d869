import type { Feature } from '../feature';
import { browsingRoutes } from './browsing-routes';
import { checkQuotas } from './check-quotas';
import { checkTallies } from './check-tallies';
import { contentRoutes } from './content-routes';
import { organisingRoutes } from './organising-routes';
import { trashRoutes } from './trash-routes';

export const files: Feature = {
  topic: {
    name: 'Files',
    description: 'Listing, editing and organising files and folders, and the trash.',
  },
  routes: [browsingRoutes, contentRoutes, organisingRoutes, trashRoutes],
  checks: [checkTallies, checkQuotas],
};
