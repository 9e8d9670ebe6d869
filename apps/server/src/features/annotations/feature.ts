import type { Feature } from '../feature';
import { checkTerms } from './check-terms';
import { EXPIRY_JOBS } from './expiry';
import { annotationRoutes } from './routes';

export const annotations: Feature = {
  routes: [annotationRoutes],
  jobs: EXPIRY_JOBS,
  checks: [checkTerms],
};
