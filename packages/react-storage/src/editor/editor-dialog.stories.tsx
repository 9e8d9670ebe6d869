import type { Meta, StoryObj } from '@storybook/react-vite';
import { unwrap } from '@stowage/api-client';
import { sandbox } from '../../../../.storybook/sandbox';
import EditorDialog from './editor-dialog';

export default {
  title: 'Parts/EditorDialog',
  component: EditorDialog,
  // Each story fills the screen, so they can't share a page.
  tags: ['!autodocs'],
  args: { onClose() {} },
  render: (args, { loaded }) => <EditorDialog {...args} file={loaded.file} />,
} satisfies Meta<typeof EditorDialog>;

type Story = StoryObj<typeof EditorDialog>;

function editing(path: string, content: BlobPart): Story {
  const load = sandbox({ files: { [path]: content } });
  return {
    async loaders(story) {
      const { client } = await load(story);
      return { client, file: await unwrap(client.files.get({ path })) };
    },
  };
}

export const Script = editing(
  '/greet.js',
  '// Says hello.\nfunction greet(name) {\n  return "Hello, " + name;\n}\n',
);

/** Press Minify Code to see the error and its line. */
export const BrokenScript = editing('/broken.js', 'let a = 1;\nlet = = 2;\n');

export const ReadOnly: Story = { ...Script, args: { readOnly: true } };

export const NotUtf8 = editing('/menu.txt', new Uint8Array([0x63, 0x61, 0x66, 0xe9]));

export const Binary = editing('/backup.zip', new Uint8Array(64));

export const TooLarge = editing('/server.log', 'line\n'.repeat(2_200_000));

export const FailedToFetch: Story = {
  ...Script,
  render: (args, { loaded }) => (
    <EditorDialog
      {...args}
      file={{ ...loaded.file, uuid: '00000000-0000-4000-8000-000000000000' }}
    />
  ),
};
