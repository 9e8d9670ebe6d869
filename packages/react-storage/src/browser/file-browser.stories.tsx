import type { Meta, StoryObj } from '@storybook/react-vite';
import { createCdnClient } from '@stowage/api-client';
import { screen, userEvent, waitFor } from 'storybook/test';
import { sandbox } from '../../../../.storybook/sandbox';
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

export default { title: 'Widgets/FileBrowser', component: FileBrowser } satisfies Meta<
  typeof FileBrowser
>;

type Story = StoryObj<typeof FileBrowser>;

/** Presses the controls with these names or texts, one after another. */
function pressing(...names: string[]) {
  return async () => {
    for (const name of names) {
      const find = () => screen.queryByLabelText(name) ?? screen.getByText(name);
      await userEvent.click(await waitFor(find, { timeout: 10_000 }));
    }
  };
}

/** A client whose requests never reach a server. */
const stranded = (fetch: () => Promise<Response>) => async () => ({
  client: createCdnClient({ baseUrl: '', fetch }),
});

export const Default: Story = { loaders: sandbox({ files }) };

export const Narrow: Story = { ...Default, args: { style: { width: 320 } } };

export const Empty: Story = { loaders: sandbox() };

export const MissingFolder: Story = { ...Empty, args: { defaultPath: '/gone' } };

export const ReadOnly: Story = {
  loaders: sandbox({ files, token: { permissions: ['files:read'] } }),
};

export const NoPermission: Story = {
  loaders: sandbox({ token: { permissions: ['analytics:read'] } }),
};

export const Loading: Story = { loaders: stranded(() => new Promise(() => {})) };

export const Unreachable: Story = { loaders: stranded(() => Promise.reject(new TypeError())) };

export const Grid: Story = { ...Default, args: { defaultView: 'grid' } };

export const Selected: Story = { ...Default, play: pressing('Select LICENSE', 'Select notes.md') };

export const Menu: Story = { ...Default, play: pressing('Actions for notes.md') };

export const NewFile: Story = { ...Default, play: pressing('New File') };

export const Rename: Story = { ...Default, play: pressing('Actions for notes.md', 'Rename') };

export const Move: Story = { ...Default, play: pressing('Actions for notes.md', 'Move') };

export const SearchResults: Story = {
  ...Default,
  play: async () => userEvent.type(await screen.findByRole('searchbox'), 'site'),
};

export const NoMatches: Story = { ...SearchResults, ...Empty };

export const Versions: Story = {
  loaders: sandbox({
    files,
    prepare: (client) => client.files.saveAsNew({ path: '/notes.md', content: '# More notes' }),
  }),
  play: pressing('Unstack Versions'),
};

export const Trash: Story = {
  loaders: sandbox({ files, prepare: (client) => client.files.trashFolder('/Website') }),
  play: pressing('Open Trash'),
};

export const DeletePermanently: Story = {
  ...Trash,
  play: pressing('Open Trash', 'Actions for Website', 'Delete Permanently'),
};

export const EmptyTrash: Story = { ...Empty, play: pressing('Open Trash') };
