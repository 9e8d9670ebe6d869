import type { Feature } from '../feature';
import { cacheRoutes } from './routes';

export const caches: Feature = {
  routes: [cacheRoutes],
};
