import type { Feature } from '../feature';
import { selectionRoutes } from './routes';
import { SELECTION_TABLES } from './tables';

export const selections: Feature = {
  routes: [selectionRoutes],
  tables: SELECTION_TABLES,
};
