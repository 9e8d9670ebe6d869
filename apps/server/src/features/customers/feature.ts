import type { Feature } from '../feature';
import { ERASE_JOBS } from './erase-job';
import { customerRoutes } from './routes';
import { CUSTOMER_TABLES } from './tables';

export const customers: Feature = {
  topic: { name: 'Customers', description: "The usage and the erasing of tokens' roots." },
  routes: [customerRoutes],
  tables: CUSTOMER_TABLES,
  jobs: ERASE_JOBS,
};
