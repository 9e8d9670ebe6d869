import type { Feature } from '../feature';
import { discoveryRoutes } from './routes';

export const discovery: Feature = {
  topic: { name: 'Discovery', description: 'What the server offers, and who the caller is.' },
  routes: [discoveryRoutes],
};
