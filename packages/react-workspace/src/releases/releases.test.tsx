import { unwrap } from '@stowage/api-client';
import { screen } from '@testing-library/react';
import { expect, inject, test } from 'vitest';
import { keyHolder } from '../../../../testing/key-holder';
import { dialog, rowWith, show } from '../testing/show';
import { ReleasesSection } from './releases-section';

const server = inject('server');

async function withReleases() {
  const owner = await keyHolder(server);
  for (const number of [1, 2]) {
    await unwrap(owner.keyed.sites.begin());
    await unwrap(owner.keyed.sites.publish({ number }));
  }
  return owner;
}

test('shows who deployed each release, and Roll back serves an earlier one', async () => {
  const owner = await withReleases();
  const user = show(owner, <ReleasesSection canRollBack />);
  const [first, second] = [await rowWith('Release 1'), await rowWith('Release 2')];
  expect(second.getByText('Live')).toBeVisible();
  expect(first.getByText('Deploy key')).toBeVisible();

  await user.press('Roll back', first);
  await user.press('Roll back', await dialog());
  await first.findByText('Live');
  expect(await second.findByRole('button', { name: 'Make live' })).toBeEnabled();
  expect((await unwrap(owner.client.sites.get())).siteRoot).toBe('/releases/1');
});

test('warns when the served folder is gone, and offers nothing to one who may not publish', async () => {
  const owner = await withReleases();
  await unwrap(owner.files.trashFolder('/releases/2'));
  show(owner, <ReleasesSection canRollBack={false} />);
  await screen.findByText(/has been deleted, so every page is missing/);
  expect((await rowWith('Release 1')).queryByRole('button')).toBeNull();
});
