import { screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { FilePicker } from '../index';
import { button, clickWith, expectSelected, ownerOf, provide, row } from '../testing/browser';

const picked = (onPick) => waitFor(() => onPick.mock.lastCall[0]);

test('picks one file of an accepted type, and submits no form around it', async () => {
  const [onPick, onSubmit] = [vi.fn(), vi.fn()];
  const user = provide(
    await ownerOf('/a.PDF', '/b.pdf', '/c.txt'),
    <form onSubmit={onSubmit}>
      <FilePicker accept="image/*, .pdf" onPick={onPick} />
    </form>,
  );

  await user.click(await row('c.txt'));
  expect(await button('Choose')).toBeDisabled();
  await user.click(await row('b.pdf'));
  await clickWith(user, 'Control', 'a.PDF');
  await user.type(screen.getByRole('searchbox'), '{Enter}');
  await user.click(await button('Choose'));
  expect(await picked(onPick)).toMatchObject([{ path: '/a.PDF' }]);
  expect(onSubmit).not.toHaveBeenCalled();
});

test('a range leaves out what is not accepted', async () => {
  const onPick = vi.fn();
  const owner = await ownerOf('/a.pdf', '/b.txt', '/c.pdf');
  const user = provide(owner, <FilePicker multiple accept={['pdf']} onPick={onPick} />);

  await user.click(await row('a.pdf'));
  await clickWith(user, 'Shift', 'c.pdf');
  await expectSelected(['a.pdf', 'c.pdf']);
  await user.click(await button('Choose 2 files'));
  expect(await picked(onPick)).toMatchObject([{ name: 'a.pdf' }, { name: 'c.pdf' }]);
});

async function pickPrivate(permissions) {
  const onPick = vi.fn();
  const owner = await ownerOf('/customer/a.txt');
  await owner.files.setAccess({ path: '/customer', access: 'private' });
  const token = { root: '/customer', permissions };
  const user = provide(owner, <FilePicker publish onPick={onPick} />, { token });
  await user.dblClick(await row('a.txt'));
  return onPick;
}

test('publish gives a private file a lasting URL', async () => {
  const [file] = await picked(await pickPrivate(['files:read', 'files:publish']));
  expect(await (await fetch(file.latestUrl)).text()).toBe('content');
});

test('a file that cannot be published is not picked', async () => {
  const onPick = await pickPrivate(['files:read']);
  expect(await row('a.txt')).toHaveAttribute('aria-disabled');
  expect(await button('Choose')).toBeDisabled();
  expect(onPick).not.toHaveBeenCalled();
});
