import type { Feature } from '../feature';
import { reviewRoutes } from './routes';

export const review: Feature = { routes: [reviewRoutes] };
