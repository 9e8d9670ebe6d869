import type { Feature } from '../feature';
import { lapseJob } from './lapse';
import { lockRoutes } from './routes';

export const locks: Feature = {
  topic: { name: 'Locks', description: 'Files and folders that cannot be changed.' },
  routes: [lockRoutes],
  jobs: [lapseJob],
};
