import type { Meta, StoryObj } from '@storybook/react-vite';
import { type Annotation, type CdnClient, type TokenRequest, unwrap } from '@stowage/api-client';
import { screen, userEvent } from 'storybook/test';
import { sandbox } from '../../../../.storybook/sandbox';
import { pressing } from '../../../../.storybook/steps';
import { FileBrowser } from './file-browser';

export default {
  title: 'Widgets/FileBrowser/With a backend',
  component: FileBrowser,
  tags: ['!autodocs'],
} satisfies Meta<typeof FileBrowser>;

type Story = StoryObj<typeof FileBrowser>;

const annotated = sandbox({
  files: { '/7/Offer.txt': 'Offer', '/invoice-1042.txt': 'Due', '/invoice-1043.txt': 'Paid' },
  async prepare({ files }) {
    for (const [path, annotation] of Object.entries<Omit<Annotation, 'id'>>({
      '/7': { label: 'Sample Company' },
      '/7/Offer.txt': { tags: ['2026'] },
      '/invoice-1042.txt': { tags: ['2026', 'unpaid'], metadata: { order: 1042 } },
      '/invoice-1043.txt': { tags: ['2026'], metadata: { order: 1043, paid: true } },
    })) {
      const { id } = await unwrap(files.get({ path }));
      await unwrap(files.annotate({ id, ...annotation }));
    }
  },
});

/** A folder's label, the built-in column of tags, and one of the host's that draws metadata. */
export const MetadataColumn: Story = {
  loaders: annotated,
  args: {
    defaultColumnLayout: { tags: { hidden: false }, uuid: { hidden: true } },
    columns: (builtIn) => [
      ...builtIn,
      { id: 'order', header: 'Order', width: 64, cell: ({ metadata }) => metadata.order },
    ],
  },
};

export const TagsInDetails: Story = {
  loaders: annotated,
  play: async () => userEvent.dblClick(await screen.findByText('invoice-1042.txt')),
};

export const TagsOfASelection: Story = {
  loaders: annotated,
  async play() {
    await pressing(
      'Select invoice-1042.txt',
      'Select invoice-1043.txt',
      'Actions for invoice-1042.txt',
    )();
    await userEvent.click(await screen.findByRole('menuitem', { name: 'Tags' }));
    await screen.findByRole('dialog');
  },
};

export const Filtered: Story = { loaders: annotated, args: { defaultFilters: { tag: '2026' } } };

const UPLOADER: Partial<TokenRequest> = {
  permissions: ['files:read', 'files:write'],
  review: true,
  addOnly: true,
  maxFiles: 20,
  maxFileSize: 5 * 1024 * 1024,
  allowedTypes: ['txt', 'pdf', 'image/*'],
};

async function handIn(reviewer: CdnClient, clientWith: (token: typeof UPLOADER) => CdnClient) {
  const { files } = clientWith(UPLOADER);
  const upload = (name: string) => unwrap(files.upload({ file: new File([name], name) }));
  await upload('Bank statement.txt');
  await upload('Payslip.txt');
  const { uuid } = await upload('Passport.txt');
  await unwrap(reviewer.files.review({ uuid, decision: 'reject', reason: 'It has expired.' }));
}

export const AsTheUploader: Story = { loaders: sandbox({ prepare: handIn, token: UPLOADER }) };

export const Limits: Story = { ...AsTheUploader, play: pressing('Upload Files') };

export const ReviewQueue: Story = {
  loaders: sandbox({ prepare: handIn }),
  play: pressing('Review'),
};
