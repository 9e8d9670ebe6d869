import type { Feature } from '../feature';
import { auditRoutes } from './routes';
import { AUDIT_TABLES } from './tables';

export const audit: Feature = {
  topic: { name: 'Audit', description: 'Who changed the workspace itself.' },
  routes: [auditRoutes],
  tables: AUDIT_TABLES,
};
