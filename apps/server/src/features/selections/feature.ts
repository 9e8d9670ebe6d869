import type { Feature } from '../feature';
import { selectionRoutes } from './routes';
import { SELECTION_TABLES } from './tables';

export const selections: Feature = {
  topic: { name: 'Selections', description: 'Actions and zips for many entries at once.' },
  routes: [selectionRoutes],
  tables: SELECTION_TABLES,
};
