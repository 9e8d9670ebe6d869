import { createCdnClient } from '@stowage/api-client';
import { fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, inject, onTestFinished, vi } from 'vitest';
import { workspaceOwner } from '../../../../testing/people';
import { CdnProvider, FileBrowser } from '../index';

const server = inject('server');

// A page's first browser loads the code that answers the user after its rows. Later ones have it at once.
const first = render(
  <CdnProvider client={createCdnClient({ baseUrl: '', fetch: () => new Promise(() => {}) })}>
    <FileBrowser />
  </CdnProvider>,
);
await waitFor(() => expect(first.container.querySelector('.stw-resizer')).not.toBeNull());
first.unmount();
first.container.remove();

/** A new workspace with these paths. One that ends in a slash is a folder, and a repeat is a version. */
export async function ownerOf(...paths) {
  const owner = await workspaceOwner(server);
  for (const path of paths) {
    if (path.endsWith('/')) await owner.files.create({ path, kind: 'folder' });
    else await owner.files.saveAsNew({ path, content: 'content' });
  }
  return owner;
}

export function provide(owner, children, { token, ...props } = {}) {
  render(
    <CdnProvider baseUrl={server.url} getToken={() => owner.mintToken(token)} {...props}>
      {children}
    </CdnProvider>,
  );
  return userEvent.setup();
}

export function show(owner, { token, ...props } = {}) {
  // Given a `fetch`, uploads use that. jsdom's XMLHttpRequest can't send Node's files.
  const client = createCdnClient({ baseUrl: server.url, fetch: (...given) => fetch(...given) });
  return provide(owner, <FileBrowser {...props} />, { token, client });
}

/** What a return to the tab does: every listing on show is fetched again. */
export function refocus() {
  fireEvent(window, new Event('visibilitychange'));
}

/** For a test of acting on a list that is out of date. A hidden tab hears of no one's changes. */
export function hideTab() {
  const visibility = vi.spyOn(document, 'visibilityState', 'get').mockReturnValue('hidden');
  onTestFinished(() => visibility.mockRestore());
  fireEvent(document, new Event('visibilitychange'));
  return function showTab() {
    visibility.mockRestore();
    // It doesn't bubble, so unlike `refocus` it reaches only the connection.
    fireEvent(document, new Event('visibilitychange'));
  };
}

export const button = (name) => screen.findByRole('button', { name });
export const row = async (name) =>
  (await screen.findAllByText(name, { selector: '[role=row] span' }))[0].closest('[role=row]');

/** Waits until the rows drawn, or those of them that match a selector, have these names. */
export function expectRows(names, selector = '') {
  return waitFor(() => {
    const labels = document.querySelectorAll(
      `[role=row]${selector} .stw-entry-label > :first-child`,
    );
    expect([...labels].map((label) => label.textContent)).toEqual(names);
  });
}

export const expectSelected = (names) => expectRows(names, '[aria-selected=true]');

export async function openMenu(user, name) {
  await user.pointer({ keys: '[MouseRight]', target: await row(name) });
  return screen.findAllByRole('menuitem');
}

export async function choose(user, name, action) {
  await openMenu(user, name);
  await user.click(screen.getByRole('menuitem', { name: action }));
}

export async function press(user, role, name) {
  await user.click(await within(await screen.findByRole(role)).findByRole('button', { name }));
}

export async function clickWith(user, key, name) {
  await user.keyboard(`{${key}>}`);
  await user.click(await row(name));
  await user.keyboard(`{/${key}}`);
}
