import { loadFileCalls } from './client';
import { loadBatches } from './uploads/upload-queue';

/**
 * Fetches the code that uploads and changes files, which otherwise loads on first use. A page that
 * has it can wait out a cut connection from the first upload on.
 */
export async function preloadClient(): Promise<void> {
  await Promise.all([loadFileCalls(), loadBatches()]);
}
