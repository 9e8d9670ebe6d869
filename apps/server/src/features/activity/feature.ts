import type { Feature } from '../feature';
import { eraseDownloads } from './erasing';
import { pruneActivityJob } from './pruning';
import { startDownloadRecorder } from './recorder';
import { activityRoutes } from './routes';
import { ACTIVITY_TABLES } from './tables';

export const activity: Feature = {
  topic: { name: 'Activity', description: 'The change feed, and who downloaded what.' },
  routes: [activityRoutes],
  tables: ACTIVITY_TABLES,
  jobs: [pruneActivityJob],
  erase: eraseDownloads,
  start: startDownloadRecorder,
};
