import type { Meta, StoryObj } from '@storybook/react-vite';
import { sandbox } from '../../../../.storybook/sandbox';
import { FileBrowser } from './file-browser';

const files = {
  '/Contracts/2026/terms.pdf': 'x'.repeat(48_000),
  '/Website/index.html': '<h1>Hello</h1>',
  '/Website/site.css': 'h1 { color: rebeccapurple }',
  '/backup.tar.gz': 'x'.repeat(900_000),
  '/LICENSE': 'MIT',
  '/notes.md': '# Notes',
};

export default { title: 'Widgets/FileBrowser', component: FileBrowser } satisfies Meta<
  typeof FileBrowser
>;

type Story = StoryObj<typeof FileBrowser>;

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
