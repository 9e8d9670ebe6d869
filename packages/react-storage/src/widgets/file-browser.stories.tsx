import type { Meta, StoryObj } from '@storybook/react-vite';
import { unwrap } from '@stowage/api-client';
import { fn, screen, userEvent } from 'storybook/test';
import { sandbox, stalled, unreachable, withoutToken } from '../../../../.storybook/sandbox';
import { pressing } from '../../../../.storybook/steps';
import { FileBrowser } from './file-browser';

const files = {
  '/Contracts/2026/terms.pdf': 'x'.repeat(48_000),
  '/Website/index.html': '<h1>Hello</h1>',
  '/Website/site.css': 'h1 { color: rebeccapurple }',
  '/backup.tar.gz': 'x'.repeat(900_000),
  '/LICENSE': 'MIT',
  '/logo.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle cx="4" cy="4" r="2" fill="teal"/></svg>',
  '/notes.md': '# Notes',
};

export default {
  title: 'Widgets/FileBrowser',
  component: FileBrowser,
  args: {
    readOnly: false,
    onPathChange: fn(),
    onSelectionChange: fn(),
    onUpload: fn(),
    onAction: fn(),
  },
} satisfies Meta<typeof FileBrowser>;

type Story = StoryObj<typeof FileBrowser>;

export const Default: Story = { loaders: sandbox({ files }) };

export const Narrow: Story = { ...Default, args: { style: { width: 320 } } };

export const WithTree: Story = { ...Default, args: { showTree: true } };

export const Empty: Story = { loaders: sandbox() };

export const MissingFolder: Story = { ...Empty, args: { defaultPath: '/gone' } };

export const ReadOnly: Story = {
  loaders: sandbox({ files, token: { permissions: ['files:read'] } }),
};

/** A client's view of a portal: a folder to read, one for their own files, and a letterbox. */
export const WithGrants: Story = {
  loaders: sandbox({
    files: {
      '/From us/Tax return.txt': 'Filed',
      '/Uploads/Signed letter.txt': 'Signed',
      '/Uploads/Receipts.csv': 'date,amount',
      '/Letterbox/Note.txt': 'Unseen',
    },
    async prepare({ files }) {
      const { id } = await unwrap(files.get({ path: '/Uploads/Signed letter.txt' }));
      await unwrap(files.lock({ id, locked: true }));
    },
    token: {
      permissions: [],
      grants: [
        { path: '/From us', permissions: ['files:read'] },
        { path: '/Uploads', permissions: ['files:read', 'files:write', 'files:delete'], own: true },
        { path: '/Letterbox', permissions: ['files:write'] },
      ],
    },
  }),
};

export const NoPermission: Story = {
  loaders: sandbox({ token: { permissions: ['analytics:read'] } }),
};

export const Loading: Story = { loaders: stalled };

export const Unreachable: Story = { loaders: unreachable };

export const NoToken: Story = { loaders: withoutToken };

export const NearlyFull: Story = { loaders: sandbox({ files, token: { quota: 1_000_000 } }) };

export const Grid: Story = { ...Default, args: { defaultView: 'grid' } };

// These play to reach their state, which a docs page would not show.

export const Selected: Story = {
  tags: ['!autodocs'],
  ...Default,
  play: pressing('Select LICENSE', 'Select notes.md'),
};

export const Details: Story = {
  tags: ['!autodocs'],
  ...Default,
  play: async () => userEvent.dblClick(await screen.findByText('notes.md')),
};

export const Menu: Story = {
  tags: ['!autodocs'],
  ...Default,
  play: pressing('Actions for notes.md'),
};

export const NewFile: Story = { tags: ['!autodocs'], ...Default, play: pressing('New File') };

export const Rename: Story = {
  tags: ['!autodocs'],
  ...Default,
  play: pressing('Actions for notes.md', 'Rename'),
};

export const Move: Story = {
  tags: ['!autodocs'],
  ...Default,
  play: pressing('Actions for notes.md', 'Move'),
};

export const SearchResults: Story = {
  tags: ['!autodocs'],
  ...Default,
  play: async () => userEvent.type(await screen.findByRole('searchbox'), 'site'),
};

export const NoMatches: Story = { tags: ['!autodocs'], ...SearchResults, ...Empty };

export const Versions: Story = {
  tags: ['!autodocs'],
  loaders: sandbox({
    files,
    prepare: (client) => client.files.saveAsNew({ path: '/notes.md', content: '# More notes' }),
  }),
  play: pressing('Unstack Versions'),
};

export const Trash: Story = {
  tags: ['!autodocs'],
  loaders: sandbox({ files, prepare: (client) => client.files.trashFolder('/Website') }),
  play: pressing('Open Trash'),
};

export const DeletePermanently: Story = {
  tags: ['!autodocs'],
  ...Trash,
  play: pressing('Open Trash', 'Actions for Website', 'Delete Permanently'),
};

export const EmptyTrash: Story = { tags: ['!autodocs'], ...Empty, play: pressing('Open Trash') };
