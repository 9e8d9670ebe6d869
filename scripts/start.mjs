import { build, install } from './workspace.mjs';

install();
build();

// In this process, so that a signal sent to npm reaches the server.
await import(new URL('../apps/server/dist/main.js', import.meta.url).href);
