import type { Meta, StoryObj } from '@storybook/react-vite';
import { unwrap } from '@stowage/api-client';
import { useCdn } from '@stowage/react-core';
import { useEffect, useState } from 'react';
import { sandbox } from '../../../../.storybook/sandbox';
import { Image, type ImageProps } from './image';

function drawSunset(): Promise<Blob> {
  const canvas = new OffscreenCanvas(1200, 800);
  const context = canvas.getContext('2d');
  if (context) {
    context.fillStyle = '#27f';
    context.fillRect(0, 0, 1200, 800);
    context.fillStyle = '#fb7';
    context.arc(250, 400, 180, 0, 2 * Math.PI);
    context.fill();
  }
  return canvas.convertToBlob({ type: 'image/jpeg' });
}

function Uploaded(props: Omit<ImageProps, 'entry'>) {
  const { files } = useCdn().client;
  const [entry, setEntry] = useState<ImageProps['entry']>();
  useEffect(() => {
    drawSunset()
      .then((file) => unwrap(files.upload({ file, name: 'sunset.jpg' })))
      .then(setEntry);
  }, [files]);
  return entry ? <Image entry={entry} {...props} /> : null;
}

export default {
  title: 'Widgets/Image',
  component: Uploaded,
  loaders: sandbox(),
  args: { alt: 'A low sun' },
} satisfies Meta<typeof Uploaded>;

type Story = StoryObj<typeof Uploaded>;

export const Scaled: Story = { args: { width: 480 } };

export const CroppedToItsSubject: Story = {
  args: { width: 240, height: 240, gravity: 'attention' },
};
