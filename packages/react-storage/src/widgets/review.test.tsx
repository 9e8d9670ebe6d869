import { unwrap } from '@stowage/api-client';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { expectRows, openMenu, ownerOf, press, row, show } from '../testing/browser';

const reviewer = { permissions: ['files:read', 'files:review'] };

/** `ok.txt` is available, `bad.txt` rejected, and the others pending. */
async function handedIn(...names) {
  const owner = await ownerOf('/ok.txt');
  const { files } = await owner.customer({ review: true });
  const save = (name) => unwrap(files.saveAsNew({ path: `/${name}`, content: `In ${name}` }));
  for (const name of names) await save(name);
  const { uuid } = await save('bad.txt');
  await unwrap(owner.files.review({ uuid, decision: 'reject', reason: 'Blurred.' }));
  return owner;
}

const details = async () => within(await screen.findByLabelText('Details'));

test('an uploader is told what is pending and why a file was rejected, and can open neither', async () => {
  const user = show(await handedIn('a.txt'), { token: { review: true } });
  await within(await row('a.txt')).findByText('In review');
  const menu = (await openMenu(user, 'a.txt')).map((item) => item.textContent).join();
  expect(menu).toContain('Delete');
  expect(menu).not.toMatch(/Preview|Edit|Download|Duplicate|URL|Approve/);
  await user.keyboard('{Escape}');

  await user.dblClick(await row('bad.txt'));
  await (await details()).findByText('It was rejected: Blurred.');
  expect(screen.queryByText(/in the trash/)).toBeNull();
});

test('the queue previews each file, and a decision leads on to the next', async () => {
  const owner = await handedIn('a.txt', 'b.txt');
  const user = show(owner, { token: reviewer });
  await screen.findByText('2 files are waiting for review.');
  await user.click(screen.getByText('Review'));
  await screen.findByText('In a.txt');
  await user.click((await details()).getByText('Approve'));
  await screen.findByText('In b.txt');
  await user.click((await details()).getByText('Reject'));
  await user.type(await screen.findByLabelText('Reason'), 'Old{Enter}');

  await screen.findByText('Nothing is waiting for review');
  expect(await owner.names({ status: 'available' })).toEqual(['a.txt', 'ok.txt']);
  expect((await unwrap(owner.files.get({ path: '/b.txt' }))).reason).toBe('Old');
});

test('approving a selection asks first, and leaves what was rejected', async () => {
  const owner = await handedIn('a.txt', 'b.txt');
  const user = show(owner, { token: reviewer });
  await row('a.txt');
  await user.click(screen.getByLabelText('Select all'));
  await user.click(await screen.findByText('Approve'));
  await screen.findByText('Approve 2 items?');
  await press(user, 'dialog', 'Approve');
  await screen.findByText('Approved 2 items');
  expect(await owner.names({ status: 'rejected' })).toEqual(['bad.txt']);
});

test("the drop zone says a token's limits, and what is past them is not sent", async () => {
  const token = { review: true, maxFiles: 2, maxFileSize: 4, allowedTypes: ['txt'] };
  const user = show(await ownerOf('/ok.txt'), { token });
  await user.click(await screen.findByText('Upload Files'));
  const zone = await screen.findByText(
    'Only these types are allowed: txt. A file can be 4 B at most. There is room for 1 more file. Uploads are reviewed before anyone can open them.',
  );
  const files = ['a.txt', 'b.txt'].map((name) => new File(['new'], name));
  fireEvent.drop(zone, { dataTransfer: { types: ['Files'], files } });
  await screen.findByText('There can be 2 items at most. The trash counts too.');
  await screen.findByText(/^It is waiting for review/);
  await expectRows(['a.txt', 'ok.txt']);
  await waitFor(() => expect(zone).toHaveTextContent('There is no room for more files.'));
});
