import type { Meta, StoryObj } from '@storybook/react-vite';
import { unwrap } from '@stowage/api-client';
import { screen, userEvent } from 'storybook/test';
import { sandbox } from '../../../../.storybook/sandbox';
import { pressing } from '../../../../.storybook/steps';
import { FileBrowser } from './file-browser';
import { ShareList } from './share-list';

export default { title: 'Widgets/ShareList', component: ShareList } satisfies Meta<
  typeof ShareList
>;

type Story = StoryObj<typeof ShareList>;

const shared = sandbox({
  files: { '/Offer.txt': 'Offer', '/Receipts/March.txt': 'Paid' },
  async prepare({ files, shares }) {
    const idOf = async (path: string) => (await unwrap(files.get({ path }))).id;
    await unwrap(shares.create({ id: await idOf('/Offer.txt'), mode: 'view', password: 'sesame' }));
    await unwrap(shares.create({ id: await idOf('/Receipts'), mode: 'upload' }));
  },
});

export const Default: Story = { loaders: shared };

export const Empty: Story = { loaders: sandbox() };

export const ShareDialog: Story = {
  loaders: shared,
  render: () => <FileBrowser />,
  async play() {
    await pressing('Actions for Receipts')();
    await userEvent.click(await screen.findByRole('menuitem', { name: 'Share' }));
    await screen.findByRole('dialog');
  },
};
