import type { Feature } from '../feature';
import { bearerCredential, uploadKeyCredential } from './credentials';
import { eraseKeys } from './erasing';
import { keyRoutes } from './routes';
import { KEY_TABLES } from './tables';

export const keys: Feature = {
  topic: { name: 'Keys', description: 'API keys for backends, and tokens for browsers.' },
  routes: [keyRoutes],
  tables: KEY_TABLES,
  credentials: [bearerCredential, uploadKeyCredential],
  erase: eraseKeys,
};
