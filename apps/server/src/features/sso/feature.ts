import type { Feature } from '../feature';
import { ssoRoutes } from './routes';

export const sso: Feature = {
  topic: { name: 'Single sign-on', description: 'Signing in through OpenID Connect.' },
  routes: [ssoRoutes],
};
