import type { Feature } from '../feature';
import { cacheRoutes } from './routes';

export const caches: Feature = {
  topic: { name: 'Delivery', description: 'The caches and domains of delivery.' },
  routes: [cacheRoutes],
};
