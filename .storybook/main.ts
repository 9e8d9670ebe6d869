import { fileURLToPath } from 'node:url';
import type { StorybookConfig } from '@storybook/react-vite';
import { defaultClientConditions, mergeConfig } from 'vite';

const CORE_STYLES = new URL('../packages/react-core/src/styles.css', import.meta.url);

const backend = process.env.STORIES_BACKEND;

export default {
  framework: '@storybook/react-vite',
  stories: ['./introduction.mdx', '../packages/*/src/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false },
  viteFinal: (config) =>
    mergeConfig(config, {
      resolve: {
        conditions: ['@stowage/source', ...defaultClientConditions],
        // Vite resolves a CSS @import without those conditions, and there may be no build.
        alias: { '@stowage/react-core/styles.css': fileURLToPath(CORE_STYLES) },
      },
      build: {
        chunkSizeWarningLimit: 4500,
        // "use client" means nothing here, and each dependency that has it would be reported.
        rolldownOptions: { checks: { moduleLevelDirective: false } },
      },
      server: { proxy: backend ? { '/people': backend } : {} },
    }),
} satisfies StorybookConfig;
