import type { Feature } from '../feature';
import { reviewRoutes } from './routes';

export const review: Feature = {
  topic: { name: 'Review', description: 'Deciding on uploads that are held back.' },
  routes: [reviewRoutes],
};
