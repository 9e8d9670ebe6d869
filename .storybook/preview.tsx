import '../packages/react-analytics/src/styles.css';
import '../packages/react-storage/src/styles.css';
import '../packages/react-workspace/src/styles.css';
import type { Preview } from '@storybook/react-vite';
import { CdnProvider, Themed } from '../packages/react-core/src/index';
import { LANGUAGES } from '../packages/react-core/src/languages';

const ACCENTS: Record<string, string> = {
  teal: 'light-dark(#0f766e, #5eead4)',
  rose: 'light-dark(#be123c, #fda4af)',
};

const choice = (description: string, icon: 'mirror' | 'paintbrush' | 'globe', items: string[]) => ({
  description,
  toolbar: { icon, items, dynamicTitle: true },
});

export default {
  tags: ['autodocs'],
  parameters: {
    layout: 'fullscreen',
    backgrounds: { disable: true },
    controls: { expanded: true },
    options: { storySort: { order: ['Introduction', 'Widgets', ['FileBrowser'], 'Parts'] } },
  },
  globalTypes: {
    theme: choice('Theme', 'mirror', ['light', 'dark', 'system']),
    accent: choice('Accent', 'paintbrush', ['indigo', ...Object.keys(ACCENTS)]),
    language: choice('Language', 'globe', Object.keys(LANGUAGES)),
    locale: choice('Locale', 'globe', ['en-US', 'de-DE', 'ja-JP']),
  },
  initialGlobals: { theme: 'light', accent: 'indigo', language: 'en', locale: 'en-US' },
  decorators: [
    // A story that needs the server has a loader from ./sandbox, which gives it a client.
    function Provider(Story, { globals, loaded, viewMode }) {
      const accent = ACCENTS[globals.accent];
      const minHeight = viewMode === 'story' ? '100vh' : undefined;
      return (
        <CdnProvider
          client={loaded.client}
          language={globals.language}
          locale={globals.locale}
          appearance={{ theme: globals.theme, variables: accent ? { accent } : {} }}
        >
          <Themed style={{ minHeight, padding: 24, background: 'var(--stw-canvas)' }}>
            <Story />
          </Themed>
        </CdnProvider>
      );
    },
  ],
} satisfies Preview;
