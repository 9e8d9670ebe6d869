import { defineConfig } from 'vitest/config';
import base from '../vitest.config.ts';

export default defineConfig({
  resolve: base.resolve,
  environments: base.environments,
  test: { testTimeout: 120_000, hookTimeout: 300_000, expect: { poll: { timeout: 15_000 } } },
});
