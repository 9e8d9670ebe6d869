import type { Feature } from '../feature';
import { deliverJob } from './deliver-job';
import { eraseFromWebhooks } from './erasing';
import { webhookRoutes } from './routes';
import { resealSecrets } from './signing';
import { WEBHOOK_TABLES } from './tables';
import { wakeAllJob, wakeOnChanges } from './waking';

export const webhooks: Feature = {
  topic: { name: 'Webhooks', description: 'Endpoints that are told of each change.' },
  routes: [webhookRoutes],
  tables: WEBHOOK_TABLES,
  jobs: [deliverJob, wakeAllJob],
  erase: eraseFromWebhooks,
  rekey: resealSecrets,
  start: wakeOnChanges,
};
