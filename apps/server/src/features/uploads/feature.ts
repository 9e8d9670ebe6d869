import type { Feature } from '../feature';
import { eraseUploads } from './erasing';
import { formRoutes } from './form-routes';
import { measureJob } from './measuring';
import { resumableRoutes } from './resumable-routes';
import { UPLOAD_TABLES } from './tables';

export const uploads: Feature = {
  topic: { name: 'Uploads', description: 'In one request, or resumable by tus 1.0.' },
  routes: [formRoutes, resumableRoutes],
  jobs: [measureJob],
  tables: UPLOAD_TABLES,
  erase: eraseUploads,
};
