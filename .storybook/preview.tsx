import '../packages/react-analytics/src/styles.css';
import '../packages/react-storage/src/styles.css';
import '../packages/react-workspace/src/styles.css';
import type { Preview } from '@storybook/react-vite';
import { CdnProvider, Themed } from '../packages/react-core/src/index';

export default {
  tags: ['autodocs'],
  parameters: { layout: 'fullscreen' },
  globalTypes: {
    theme: { toolbar: { icon: 'mirror', items: ['light', 'dark'], dynamicTitle: true } },
  },
  initialGlobals: { theme: 'light' },
  decorators: [
    // A story that needs the server has a loader from ./sandbox, which gives it a client.
    (Story, { globals, loaded }) => (
      <CdnProvider client={loaded.client} appearance={{ theme: globals.theme }}>
        <Themed style={{ padding: 24, background: 'var(--stw-canvas)' }}>
          <Story />
        </Themed>
      </CdnProvider>
    ),
  ],
} satisfies Preview;
