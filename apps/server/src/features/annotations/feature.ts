import type { Feature } from '../feature';
import { checkTerms } from './check-terms';
import { EXPIRY_JOBS } from './expiry';
import { annotationRoutes } from './routes';

export const annotations: Feature = {
  topic: { name: 'Annotations', description: 'Tags, metadata, labels and expiry.' },
  routes: [annotationRoutes],
  jobs: EXPIRY_JOBS,
  checks: [checkTerms],
};
