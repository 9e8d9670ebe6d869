import type { Feature } from '../feature';
import { eraseTraffic } from './erasing';
import { pruneTrafficJob } from './pruning';
import { startRecorder } from './recorder';
import { trafficRoutes } from './routes';
import { TRAFFIC_TABLES } from './tables';

export const traffic: Feature = {
  topic: { name: 'Traffic', description: 'Charts, the request log and top files.' },
  routes: [trafficRoutes],
  trafficTables: TRAFFIC_TABLES,
  jobs: [pruneTrafficJob],
  erase: eraseTraffic,
  start: startRecorder,
};
