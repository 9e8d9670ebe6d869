import type { Meta, StoryObj } from '@storybook/react-vite';
import { FolderOpen } from 'lucide-react';
import { fn } from 'storybook/test';
import { EmptyState } from './empty-state';
import { ErrorState } from './error-state';
import { LoadFailure } from './lazy-part';
import { ProgressBar } from './progress-bar';
import { Skeleton } from './skeleton';
import { Spinner } from './spinner';
import { UsageMeter } from './usage-meter';

export default { title: 'Parts/Status' } satisfies Meta;

export const Loading: StoryObj = { render: () => <Spinner label="Loading" /> };

export const Placeholder: StoryObj = { render: () => <Skeleton width={240} /> };

export const Progress: StoryObj = { render: () => <ProgressBar label="Uploading" value={0.4} /> };

export const NearlyFull: StoryObj = {
  render: () => <UsageMeter label="Storage" used={9.4 * 2 ** 30} total={10 * 2 ** 30} />,
};

export const Empty: StoryObj = {
  render: () => <EmptyState icon={<FolderOpen />} title="This folder is empty" />,
};

export const Failed: StoryObj = {
  render: () => (
    <ErrorState error={{ message: 'The server could not be reached.' }} onRetry={fn()} />
  ),
};

export const NotLoaded: StoryObj = { render: () => <LoadFailure onRetry={fn()} /> };
