import type { Meta, StoryObj } from '@storybook/react-vite';
import { type CdnClient, unwrap } from '@stowage/api-client';
import { Widget } from '@stowage/react-core';
import { signedInAs, stalled, unreachable } from '../../../../.storybook/sandbox';
import { pressing } from '../../../../.storybook/steps';
import { ReleasesSection } from './releases-section';

export default {
  title: 'Widgets/WorkspaceSettings/Releases',
  tags: ['!autodocs'],
  render: () => (
    <Widget>
      <ReleasesSection canRollBack />
    </Widget>
  ),
} satisfies Meta;

async function deployTwice({ sites, files }: CdnClient) {
  for (const size of [48_000, 52_000]) {
    const { number, path } = await unwrap(sites.begin());
    await files.saveAsNew({ path: `${path}/index.html`, content: 'x'.repeat(size) });
    await sites.publish({ number });
  }
}

export const Default: StoryObj = { loaders: signedInAs('owner', deployTwice) };

export const Empty: StoryObj = { loaders: signedInAs('owner') };

export const RollBack: StoryObj = { ...Default, play: pressing('Roll back') };

export const Loading: StoryObj = { loaders: stalled };

export const Unreachable: StoryObj = { loaders: unreachable };
