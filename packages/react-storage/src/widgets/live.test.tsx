import { screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { FileBrowser, useFiles } from '../index';
import {
  choose,
  expectRows,
  expectSelected,
  hideTab,
  ownerOf,
  provide,
  row,
  show,
} from '../testing/browser';

function Names() {
  return <p>{useFiles({ path: '/two' }).entries.map(({ name }) => `own ${name}`)}</p>;
}

const cursorRow = () => document.querySelector('[role=row][data-active]');

test("others' changes show, and the cursor, the selection and a dialog stay as they were", async () => {
  const owner = await ownerOf('/b.txt', '/c.txt');
  const user = show(owner);
  await user.click(await row('c.txt'));
  await owner.upload('/c.txt');
  await owner.upload('/a.txt');
  await expectRows(['a.txt', 'b.txt', 'c.txt']);
  await expectSelected(['c.txt']);
  expect(cursorRow()).toHaveTextContent('c.txt');
  expect(screen.getByRole('grid')).toHaveFocus();

  await choose(user, 'b.txt', 'Rename');
  const input = await within(await screen.findByRole('dialog')).findByRole('textbox');
  await user.keyboard('draft');
  await owner.files.trash((await owner.files.get({ path: '/a.txt' })).data);
  await expectRows(['b.txt', 'c.txt']);
  expect(input).toHaveFocus();
  expect(input).toHaveValue('draft.txt');
});

test('the details say who wrote a file, and go on to its next version', async () => {
  const owner = await ownerOf();
  const saveAs = async (who) =>
    (await owner.customer(who)).files.saveAsNew({ path: '/a.txt', content: 'text' });
  await saveAs({ subject: 'ada', name: 'Ada Client' });
  const user = show(owner);
  await user.click(await row('a.txt'));
  await choose(user, 'a.txt', 'Details');
  await screen.findByText('Added by Ada Client');
  const panel = screen.getByRole('complementary');

  await saveAs({ subject: 'bo' });
  await screen.findByText('Added by bo');
  await screen.findByText('2 versions');
  await expectSelected(['a.txt']);
  expect(panel).toBeInTheDocument();
});

test("a provider's widgets share one connection, and a hidden tab holds none", async () => {
  const owner = await ownerOf('/one/', '/two/');
  const waits = [];
  function watchedFetch(url, init) {
    if (url.includes('wait=')) waits.push(init.signal);
    return fetch(url, init);
  }
  const widgets = [<FileBrowser key="browser" defaultPath="/one" />, <Names key="names" />];
  provide(owner, widgets, { client: { options: { fetch: watchedFetch } } });
  const held = () => waits.filter(({ aborted }) => !aborted).length;
  await screen.findByText('This folder is empty');
  await waitFor(() => expect(held()).toBe(1));

  const showTab = hideTab();
  expect(held()).toBe(0);
  await owner.upload('/one/a.txt');
  await owner.upload('/two/b.txt');
  expect(held()).toBe(0);

  showTab();
  await row('a.txt');
  await screen.findByText('own b.txt');
});
