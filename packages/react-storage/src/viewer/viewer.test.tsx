import { fireEvent, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { button, choose, ownerOf, row, show } from '../testing/browser';

const viewerOf = (name) => screen.findByRole('dialog', { name });

function swipe(from, to) {
  const stage = screen.getByRole('region', { name: 'Preview' });
  const touch = (clientX) => ({ pointerId: 1, pointerType: 'touch', clientX, clientY: 0 });
  fireEvent.pointerDown(stage, touch(from));
  fireEvent.pointerUp(stage, touch(to));
}

test('goes through the files by key, button and swipe, and has the neighbours loaded', async () => {
  const user = show(await ownerOf('/folder/', '/a.txt', '/b.png', '/c.txt'));
  await choose(user, 'a.txt', 'Preview');
  const viewer = within(await viewerOf('a.txt'));
  expect(await viewer.findByText('content')).toBeVisible();
  expect(viewer.getByAltText('Preview of b.png')).not.toBeVisible();
  expect(await button('Previous file')).toHaveAttribute('aria-disabled', 'true');

  await user.keyboard('{ArrowRight}');
  await viewerOf('b.png');
  expect(viewer.getByAltText('Preview of b.png')).toBeVisible();
  swipe(200, 100);
  await viewerOf('c.txt');
  swipe(200, 100);
  await user.click(await button('Previous file'));
  await viewerOf('b.png');
});

test('keeps its place when its file gets a new version', async () => {
  const owner = await ownerOf('/a.txt', '/b.txt');
  const user = show(owner);
  await choose(user, 'a.txt', 'Preview');
  const viewer = within(await viewerOf('a.txt'));
  await owner.files.saveAsNew({ path: '/a.txt', content: 'newer' });
  await viewer.findByText('newer');
  await user.click(await button('Next file'));
  await viewerOf('b.txt');
});

test('zooms by key, and starts the next file fitted', async () => {
  const user = show(await ownerOf('/a.txt', '/b.txt'));
  await user.click(await row('a.txt'));
  await user.keyboard('{Shift>}{Enter}{/Shift}');
  await viewerOf('a.txt');
  await user.keyboard('++');
  await button('225%');
  await user.keyboard('{ArrowRight}');
  await viewerOf('b.txt');
  await button('100%');
});
