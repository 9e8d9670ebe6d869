import { unwrap } from '@stowage/api-client';
import { render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect } from 'vitest';
import { CdnProvider } from '../index';

/** Renders a widget as someone from `testing/people`, and gives short ways to use it. */
export function show({ client }, widget, providerProps?) {
  render(
    <CdnProvider client={client} {...providerProps}>
      {widget}
    </CdnProvider>,
  );
  const user = userEvent.setup({ delay: null });
  return {
    ...user,
    press: async (name, scope = screen) => user.click(await scope.findByRole('button', { name })),
    /** Replaces an input's text, as one paste. */
    async fill(input, text) {
      await user.clear(input);
      await user.paste(text);
    },
    async save() {
      await user.click(screen.getByText('Save Changes'));
      await waitFor(() => expect(screen.queryByText('New Changes Detected')).toBeNull());
    },
  };
}

export async function dialog() {
  return within(await screen.findByRole('dialog'));
}

export async function rowWith(text) {
  return within((await screen.findByText(text)).closest('tr'));
}

export function buttonsIn(scope) {
  return scope.queryAllByRole('button').map((button) => button.ariaLabel ?? button.textContent);
}

/** The same person, whose requests pass through `intercept(url, init, send)`. */
export function intercepted({ client }, intercept) {
  const send = client.options.fetch;
  const options = { ...client.options, fetch: (url, init) => intercept(String(url), init, send) };
  return { client: { ...client, options } };
}

/** The same person, whose calls to a route wait until `release` is called. */
export function held(person, route) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const waiting = intercepted(person, async (url, init, send) => {
    if (url.endsWith(route)) await released;
    return send(url, init);
  });
  return { person: waiting, release };
}

/** The same person, whose first write to a route is carried out, and its reply lost. */
export function losingReply(person, route) {
  let hasLost = false;
  return intercepted(person, async (url, init, send) => {
    const response = await send(url, init);
    if (hasLost || init.method === 'GET' || !url.endsWith(route)) return response;
    hasLost = true;
    throw new TypeError('Failed to fetch');
  });
}

export function savedBy({ client, workspace }) {
  return unwrap(client.workspaces.get(workspace.id));
}
