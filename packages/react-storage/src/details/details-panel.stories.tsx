import type { Meta, StoryObj } from '@storybook/react-vite';
import { type CdnClient, type TokenRequest, unwrap } from '@stowage/api-client';
import { once, sandbox } from '../../../../.storybook/sandbox';
import { Root } from '../parts';
import DetailsPanel from './details-panel';

export default {
  title: 'Parts/DetailsPanel',
  component: DetailsPanel,
  args: { onClose() {} },
  render: (args, { loaded }) => (
    <Root style={{ width: 340, height: 720 }}>
      <div className="stw-part stw-card" style={{ flex: 1, overflow: 'hidden' }}>
        <DetailsPanel {...args} entry={loaded.entry} />
      </div>
    </Root>
  ),
} satisfies Meta<typeof DetailsPanel>;

type Story = StoryObj<typeof DetailsPanel>;

function gradient(): Promise<Blob> {
  const canvas = new OffscreenCanvas(1200, 800);
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  const sky = context.createLinearGradient(0, 0, 0, 800);
  sky.addColorStop(0, '#27f');
  sky.addColorStop(1, '#fb7');
  context.fillStyle = sky;
  context.fillRect(0, 0, 1200, 800);
  return canvas.convertToBlob();
}

async function prepare({ files }: CdnClient) {
  for (const content of ['# Notes\n\nSecond draft', '# Notes\n\nThird draft'])
    await files.saveAsNew({ path: '/Docs/notes.md', content });
  for (const path of ['/sky.png', '/Press/kit.txt'])
    await files.setAccess({ path, access: 'public' });
}

function showing(path: string, token?: Partial<TokenRequest>): Story {
  return {
    loaders: once(async () => {
      const files = {
        '/Docs/notes.md': '# Notes',
        '/Press/kit.txt': 'Logos and photos',
        '/sky.png': await gradient(),
        '/backup.zip': new Uint8Array(4096),
      };
      const { client } = await sandbox({ files, prepare, token })({ id: path });
      return { client, entry: await unwrap(client.files.get({ path })) };
    }),
  };
}

export const PublicImage = showing('/sky.png');

export const PrivateTextWithVersions = showing('/Docs/notes.md');

export const NoPreview = showing('/backup.zip');

export const Folder = showing('/Docs');

export const FolderWithAPublicFile = showing('/Press');

export const ReadOnly = showing('/Docs/notes.md', { permissions: ['files:read'] });
