// Version 13 of better-sqlite3 needs Node 22, and version 12 can abort the process from Node 24.19
// on, when it collects a statement. This file is JavaScript for the worker's sake.
import { createRequire } from 'node:module';

const name =
  Number.parseInt(process.versions.node, 10) < 22 ? 'better-sqlite3' : 'better-sqlite3-13';

/** @type {typeof import('better-sqlite3')} */
export const Database = createRequire(import.meta.url)(name);
