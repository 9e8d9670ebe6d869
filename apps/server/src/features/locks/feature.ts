import type { Feature } from '../feature';
import { lapseJob } from './lapse';
import { lockRoutes } from './routes';

export const locks: Feature = { routes: [lockRoutes], jobs: [lapseJob] };
