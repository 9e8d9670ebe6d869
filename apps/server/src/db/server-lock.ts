import { layoutOf } from '../base/data-dir';
import { codeOf, StartupError } from '../base/errors';
import { Database } from './sqlite-library.js';

/**
 * Keeps a second server off a data folder, since neither would hear of the other's changes. The
 * lock is SQLite's, on a file of its own: the system lifts it however the process ends. Returns a
 * function that lifts it.
 */
export function lockDataDir(dataDir: string): () => void {
  const lock = new Database(layoutOf(dataDir).lock, { timeout: 0 });
  try {
    // With its journal in memory it writes nothing, and so works on a full disk.
    lock.exec('pragma journal_mode = memory; begin exclusive');
    return () => lock.close();
  } catch (error) {
    lock.close();
    if (codeOf(error) !== 'SQLITE_BUSY') throw error;
    throw new StartupError(
      `Another Stowage is running on DATA_DIR ${dataDir}. Stop it, or set DATA_DIR to another folder.`,
    );
  }
}
