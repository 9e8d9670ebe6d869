import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect } from 'react';
import { sandbox } from '../../../../.storybook/sandbox';
import * as Files from '../parts';
import ConflictDialog from './conflict-dialog';
import UploadDialog from './upload-dialog';
import { NoticeList } from './upload-notices';
import { UploadReport } from './upload-report';
import { useUploadActions } from './use-upload-queue';

export default {
  title: 'Parts/Uploads',
  // The dialogs are modal, so they can't share a page.
  tags: ['!autodocs'],
  loaders: sandbox({ token: { allowedTypes: ['txt', 'bin'] } }),
} satisfies Meta;

const ignore = () => {};

const TAKEN = ['/notes.txt', '/Brand/logo.svg'];

function StartUploads() {
  const { add } = useUploadActions();
  useEffect(() => {
    void add([
      new File(['Hello'], 'notes.txt'),
      new File(['MZ'], 'setup.exe'),
      new File([new Uint8Array(50_000_000)], 'recording.bin'),
    ]);
  }, [add]);
  return null;
}

export const Dialog: StoryObj = {
  render: () => <UploadDialog folder="/" onFiles={ignore} onClose={ignore} />,
};

export const Queue: StoryObj = {
  render: () => (
    <>
      <StartUploads />
      <UploadDialog folder="/" onFiles={ignore} onClose={ignore} />
    </>
  ),
};

export const Status: StoryObj = {
  render: () => (
    <div className="stw-card">
      <StartUploads />
      <UploadReport onShowQueue={ignore} />
    </div>
  ),
};

export const NamesTaken: StoryObj = {
  render: () => <ConflictDialog unchangeable={[]} paths={TAKEN} keepsVersions onAnswer={ignore} />,
};

export const NamesTakenWithoutVersions: StoryObj = {
  render: () => (
    <ConflictDialog unchangeable={[]} paths={TAKEN} keepsVersions={false} onAnswer={ignore} />
  ),
};

export const Notices: StoryObj = {
  render: () => (
    <div className="stw-card">
      <NoticeList
        offers={[{ paths: ['/site/.env', '/site/.git'], onAnswer: ignore }]}
        unfinished={[
          { id: '', path: '/film.mp4', size: 9e8, received: 4e8, expiresAt: new Date() },
        ]}
      />
    </div>
  ),
};

export const DropTarget: StoryObj = {
  render: () => (
    <Files.Root className="stw-card">
      <p style={{ padding: 16 }} data-drop-folder="/Brand">
        Drop here to upload to Brand
      </p>
      <p style={{ padding: '16px 16px 160px' }}>Drop here to upload to Home</p>
      <Files.UploadStatus />
    </Files.Root>
  ),
};
