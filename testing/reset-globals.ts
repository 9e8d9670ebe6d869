import { afterAll, vi } from 'vitest';

// A worker runs one test file after another, so none may leave its fakes to the next.
afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});
