import type { Feature } from '../feature';
import { discoveryRoutes } from './routes';

export const discovery: Feature = {
  routes: [discoveryRoutes],
};
