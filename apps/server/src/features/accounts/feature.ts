import type { Feature } from '../feature';
import { sessionCredential } from './credentials';
import { passwordRoutes } from './password-routes';
import { profileRoutes } from './profile-routes';
import { accountRoutes } from './routes';
import { resealAuthenticators } from './second-factor-codes';
import { securityRoutes } from './security-routes';
import { ACCOUNT_TABLES } from './tables';

export const accounts: Feature = {
  topic: { name: 'Accounts', description: 'Signing up and in, with a session cookie.' },
  routes: [accountRoutes, passwordRoutes, profileRoutes, securityRoutes],
  tables: ACCOUNT_TABLES,
  credentials: [sessionCredential],
  rekey: resealAuthenticators,
};
