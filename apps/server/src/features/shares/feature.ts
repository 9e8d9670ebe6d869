import type { Feature } from '../feature';
import { visitorCredential } from './credentials';
import { resealLinks } from './links';
import { sharePage } from './page';
import { mailReceiptsJob } from './receipt-mail';
import { shareRoutes } from './routes';
import { SHARE_TABLES } from './tables';

export const shares: Feature = {
  topic: { name: 'Shares', description: 'Links that let an outsider view files, or send some.' },
  routes: [shareRoutes],
  pages: [sharePage],
  tables: SHARE_TABLES,
  credentials: [visitorCredential],
  jobs: [mailReceiptsJob],
  rekey: resealLinks,
};
