import { QueryClient, QueryClientProvider, useQueryClient } from '@tanstack/react-query';
import { render, renderHook, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { renderToString } from 'react-dom/server';
import { Toaster } from 'sonner';
import { expect, inject, test, vi } from 'vitest';
import { workspaceOwner } from '../../../../testing/people';
import {
  Button,
  CdnProvider,
  ErrorState,
  Themed,
  useActor,
  useCdn,
  useErrorText,
  useMessages,
  useToast,
} from '../index';
import { UsageMeter } from '../ui/usage-meter';

const server = inject('server');

const CATALOGUE = () => ({ usage: (first, second) => `${first}, ${second}` });

function Subject({ onRender }) {
  const { data, error } = useActor();
  onRender?.(data?.subject);
  return <p>{error?.message ?? data?.subject}</p>;
}

function Failure() {
  const { error } = useActor();
  return error && <ErrorState error={error} />;
}

function Probe({ use, onValue }) {
  onValue(use());
  return null;
}

function Reasons({ refusals }) {
  const errorText = useErrorText();
  return refusals.map(({ error }) => <p key={error.message}>{errorText(error)}</p>);
}

function ToastButton() {
  const toast = useToast();
  return <Button onClick={() => toast.show({ type: 'success', title: 'Saved' })}>Save</Button>;
}

test('a new identity gets a new token, cache and queue, and sees nothing of the last', async () => {
  const { mintToken } = await workspaceOwner(server);
  const seen = { first: new Set(), second: new Set() };
  let cdn: ReturnType<typeof useCdn>;
  const as = (subject) => (
    <CdnProvider
      baseUrl={server.url}
      identity={subject}
      getToken={() => mintToken({ subject, root: subject })}
    >
      <Subject onRender={(shown) => seen[subject].add(shown)} />
      <Probe
        use={useCdn}
        onValue={(value) => {
          cdn = value;
        }}
      />
    </CdnProvider>
  );
  const { rerender } = render(as('first'));
  await screen.findByText('first');
  const uploading = cdn.uploads.add([{ file: new File(['x'], 'a.txt') }]);

  rerender(as('second'));
  await screen.findByText('second');
  expect(seen.second).toEqual(new Set([undefined, 'second']));
  expect(await uploading).toMatchObject([{ status: 'cancelled' }]);
  expect(cdn.uploads.getItems()).toEqual([]);
  expect(cdn.queryClient.getQueryCache().getAll()).toHaveLength(1);
});

test('an inline getToken does not reconnect on every render', async () => {
  const { mintToken } = await workspaceOwner(server);
  const minted = vi.fn(mintToken);
  const app = () => (
    <CdnProvider baseUrl={server.url} getToken={() => minted()}>
      <Subject />
    </CdnProvider>
  );
  const { rerender } = render(app());
  await screen.findByText('customer-1');
  rerender(app());
  expect(screen.getByText('customer-1')).toBeVisible();
  expect(minted).toHaveBeenCalledTimes(1);
});

test('a refused token reaches onError', async () => {
  const onError = vi.fn();
  render(
    <CdnProvider baseUrl={server.url} getToken={async () => 'nonsense'} onError={onError}>
      <Subject />
    </CdnProvider>,
  );
  await screen.findByText('The token is not valid.');
  expect(onError).toHaveBeenCalledExactlyOnceWith(
    expect.objectContaining({ code: 'invalid_token' }),
  );
});

test("when getToken throws, the host learns why and the user isn't shown it", async () => {
  const onError = vi.fn();
  const getToken = () => Promise.reject(new Error('ECONNREFUSED'));
  render(
    <CdnProvider baseUrl={server.url} getToken={getToken} onError={onError}>
      <Failure />
    </CdnProvider>,
  );
  await screen.findByText(/^You could not be signed in/);
  expect(onError.mock.lastCall[0].message).toContain('ECONNREFUSED');
});

test("the host's own react-query and sonner are left alone", async () => {
  const hostClient = new QueryClient();
  const onValue = vi.fn();
  render(
    <QueryClientProvider client={hostClient}>
      <Toaster theme="light" />
      <CdnProvider>
        <Probe use={useQueryClient} onValue={onValue} />
        <ToastButton />
      </CdnProvider>
    </QueryClientProvider>,
  );
  expect(onValue.mock.lastCall[0]).toBe(hostClient);
  await userEvent.click(screen.getByText('Save'));
  await waitFor(() => expect(screen.getAllByText('Saved')).toHaveLength(1));
  expect(screen.getByText('Saved').closest('.stw-toaster')).not.toBeNull();
});

test('onToast takes the toasts over', async () => {
  const onToast = vi.fn();
  render(
    <CdnProvider onToast={onToast}>
      <ToastButton />
    </CdnProvider>,
  );
  await userEvent.click(screen.getByText('Save'));
  expect(onToast).toHaveBeenCalledExactlyOnceWith({
    id: expect.any(String),
    type: 'success',
    title: 'Saved',
  });
  expect(document.querySelector('.stw-toaster')).toBeNull();
});

test('appearance, locale and messages apply, on a server too', () => {
  const html = renderToString(
    <CdnProvider
      appearance={{ theme: 'dark', variables: { onAccent: 'red' } }}
      locale="de"
      messages={{ core: { usage: (used, total) => `${used} von ${total}` } }}
    >
      <Themed>
        <UsageMeter label="Belegt" used={1536} total={2 ** 30} />
      </Themed>
    </CdnProvider>,
  );
  expect(html).toContain('data-stw-theme="dark"');
  expect(html).toContain('--stw-on-accent:red');
  expect(html).toContain('1,5 KB von 1 GB');
});

test('a name that is written from right to left is isolated in an English sentence', () => {
  const { result } = renderHook(() => useMessages('core', CATALOGUE));
  expect(result.current.usage('تقرير 2026.pdf', 'a.pdf')).toBe('\u2068تقرير 2026.pdf\u2069, a.pdf');
});

test("a refusal is worded in the provider's language, from its details or else its code", async () => {
  const { client } = await workspaceOwner(server);
  const refusals = await Promise.all([
    client.workspaces.create({ name: 'x'.repeat(101), path: 'long-name' }),
    client.workspaces.create({ name: 'Logos', path: 'Logos' }),
    client.invitations.create('nobody'),
    client.files.create({ path: 'x'.repeat(256), kind: 'folder' }),
    client.invitations.lookUp('unknown'),
  ]);
  const { container } = render(
    <CdnProvider client={client} language="de">
      <Reasons refusals={refusals} />
    </CdnProvider>,
  );
  await waitFor(() =>
    expect(Array.from(container.querySelectorAll('p'), (it) => it.textContent)).toEqual([
      'Verwenden Sie höchstens 100 Zeichen.',
      '„Logos“ ist reserviert.',
      'Das ist keine E-Mail-Adresse.',
      'Verwenden Sie höchstens 255 Zeichen.',
      'Das Element wurde gelöscht oder existiert nicht.',
    ]),
  );
});
