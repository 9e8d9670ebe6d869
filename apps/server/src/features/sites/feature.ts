import type { Feature } from '../feature';
import { siteRoutes } from './routes';
import { SITE_TABLES } from './tables';

export const sites: Feature = {
  topic: { name: 'Sites', description: 'Releases of a static site, and which of them is served.' },
  routes: [siteRoutes],
  tables: SITE_TABLES,
};
