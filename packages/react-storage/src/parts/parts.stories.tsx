import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactNode, useEffect } from 'react';
import { screen, userEvent } from 'storybook/test';
import { sandbox } from '../../../../.storybook/sandbox';
import { press, pressing, see } from '../../../../.storybook/steps';
import * as Files from '../parts';
import { useUploads } from '../uploads/use-uploads';

const files = {
  '/Contracts/2026/lease.txt': 'The lease',
  '/Contracts/terms.txt': 'The terms',
  '/Invoices/march.csv': 'item,price',
  '/Invoices/notes.md': '# Invoices',
  '/logo.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle cx="4" cy="4" r="2" fill="teal"/></svg>',
  '/notes.md': '# Notes',
};

export default {
  title: 'Parts/Files',
  component: Files.Root,
  // Several play to reach their state, or open a modal dialog, and so can't share a page.
  tags: ['!autodocs'],
  loaders: sandbox({ files, token: { quota: 1000 } }),
} satisfies Meta<typeof Files.Root>;

type Story = StoryObj<typeof Files.Root>;

const storyOf = (children: ReactNode, args?: Files.RootProps): Story => ({
  args: { children, style: { gap: 12 }, ...args },
});

const withList = (part: ReactNode) => (
  <>
    <div>{part}</div>
    <Files.List selectionBar={false} />
  </>
);

export const Root = storyOf(
  <>
    <header style={{ display: 'flex', alignItems: 'center', gap: 12 }}>
      <Files.Breadcrumb />
      <Files.Search />
      <Files.Action id="upload" />
    </header>
    <div style={{ display: 'flex', height: 360 }}>
      <Files.Tree />
      <Files.List />
      <Files.Details />
    </div>
  </>,
);

export const List = storyOf(<Files.List />);

export const ListWithOwnColumn = storyOf(<Files.List />, {
  columns: (builtIn) => [
    ...builtIn.filter(({ id }) => id !== 'uuid'),
    { id: 'kind', header: 'Kind', cell: ({ kind }) => kind },
  ],
});

export const Tree = storyOf(<Files.Tree />, { defaultPath: '/Contracts/2026' });

export const Breadcrumb = storyOf(<Files.Breadcrumb />, { defaultPath: '/Contracts/2026' });

export const Title = storyOf(<Files.Title />);

export const Search = storyOf(withList(<Files.Search />), { defaultSearch: 'terms' });

export const Toolbar = storyOf(withList(<Files.Toolbar />));

export const Action = storyOf(withList(<Files.Action id="upload">Add documents</Files.Action>));

export const Quota = storyOf(<Files.Quota />);

export const SelectionBar: Story = {
  ...storyOf(withList(<Files.SelectionBar />)),
  play: pressing('Select notes.md'),
};

export const Details: Story = {
  ...storyOf(
    <div style={{ display: 'flex', height: 560 }}>
      <Files.List />
      <Files.Details>{({ name }) => `Your own notes on ${name}`}</Files.Details>
    </div>,
    { details: (builtIn) => builtIn.slice(0, 2) },
  ),
  play: async () => userEvent.dblClick(await screen.findByText('notes.md')),
};

function StartUpload() {
  const { add } = useUploads();
  useEffect(() => void add([new File([new Uint8Array(2000)], 'too-large.bin')]), [add]);
  return null;
}

export const UploadStatus: Story = {
  ...storyOf(
    <>
      <StartUpload />
      <Files.UploadStatus />
    </>,
  ),
  play: () => see('1 upload failed'),
};

export const Dialog: Story = {
  ...storyOf(
    <div>
      <Files.Action id="remind" />
    </div>,
    {
      actions: (builtIn) => [
        ...builtIn,
        {
          id: 'remind',
          label: 'Remind',
          in: ['toolbar'],
          run: ({ openDialog }) =>
            openDialog(({ close }) => (
              <Files.Dialog
                title="Send a reminder"
                submitLabel="Send"
                onSubmit={close}
                onClose={close}
              >
                Your own fields go here.
              </Files.Dialog>
            )),
        },
      ],
    },
  ),
  play: pressing('Remind'),
};

export const Viewer: Story = { ...List, play: pressing('Actions for logo.svg', 'Preview') };

export const Columns: Story = { ...List, play: pressing('Columns') };

export const PasteOntoTakenName: Story = {
  ...List,
  play: pressing('Actions for notes.md', 'Copy', 'Actions for Invoices', 'Paste'),
};

export const Shortcuts: Story = {
  ...List,
  async play() {
    await press('Select notes.md');
    await userEvent.keyboard('?');
    await see('Keyboard shortcuts');
  },
};
