import { unwrap } from '@stowage/api-client';
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { afterEach, expect, inject, test, vi } from 'vitest';
import { workspaceOwner } from '../../../../testing/people';
import { CdnProvider, TrafficCards, TrafficDashboard, TrafficLogs } from '../index';
import { resolveRange } from '../range/range';
import { REFRESH_PERIOD } from '../series/refreshing';

const server = inject('server');

afterEach(() => vi.useRealTimers());

function show({ client }, widget) {
  render(<CdnProvider client={client}>{widget}</CdnProvider>);
}

function choose(label, value) {
  fireEvent.change(screen.getByLabelText(label), { target: { value } });
}

/** Asks for a file that isn't there, and waits until the server has recorded it. */
async function request({ client, workspace }, name) {
  const { cdnUrl } = await unwrap(client.config());
  await fetch(`${cdnUrl}/${workspace.path}/${name}`);
  await expect
    .poll(() => unwrap(client.traffic.logs({ ...resolveRange('1h'), search: name })), {
      timeout: 15_000,
    })
    .toMatchObject({ rows: { length: 1 } });
}

test('an empty workspace is told how to get a request, which then shows by itself', async () => {
  const owner = await workspaceOwner(server);
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  show(owner, <TrafficDashboard />);
  await screen.findByText(new RegExp(`^curl .+/${owner.workspace.path}/`));
  await screen.findByText('No requests to show');

  await request(owner, 'first.txt');
  act(() => vi.advanceTimersByTime(REFRESH_PERIOD));
  await screen.findByText(/first\.txt/, { selector: 'td *' });
  await screen.findByText('Cache Hit Ratio');
  expect(screen.queryByText('No requests in this period')).toBeNull();
});

test('a scrolled log is left alone until it is back at its top', async () => {
  const owner = await workspaceOwner(server);
  await request(owner, 'first.txt');
  const fetch = vi.fn(owner.client.options.fetch);
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  show({ client: { options: { ...owner.client.options, fetch } } }, <TrafficLogs />);
  const scroller = (await screen.findByRole('table')).parentElement;

  fireEvent.scroll(scroller, { target: { scrollTop: 50 } });
  fetch.mockClear();
  act(() => vi.advanceTimersByTime(REFRESH_PERIOD));
  await request(owner, 'second.txt');
  expect(fetch).not.toHaveBeenCalled();

  fireEvent.scroll(scroller, { target: { scrollTop: 0 } });
  act(() => vi.advanceTimersByTime(REFRESH_PERIOD));
  await screen.findByText(/second\.txt/);
});

test('sample data and a search that stopped short are both pointed out', async () => {
  const { options } = (await workspaceOwner(server)).client;
  // Real replies with two flags set, which only the demo and 100,000 rows would bring about.
  async function fetch(url, init) {
    const response = await options.fetch(url, init);
    if (!/traffic(\/page)?$/.test(url)) return response;
    return Response.json({ ...(await response.json()), sample: true, scanned: 100_000 });
  }
  show({ client: { options: { ...options, fetch } } }, <TrafficDashboard />);
  expect(await screen.findByText('Sample data')).toBeVisible();
  expect(await screen.findByText(/^Only the newest 100,000 requests/)).toBeVisible();
});

test('a controlled range changes only when the host changes it', async () => {
  const onRangeChange = vi.fn();
  show(await workspaceOwner(server), <TrafficDashboard range="7d" onRangeChange={onRangeChange} />);
  choose('Time range', '1h');
  expect(onRangeChange).toHaveBeenCalledExactlyOnceWith('1h');
  expect(screen.getByLabelText('Time range')).toHaveDisplayValue('Last 7 days');
});

test('a custom range must end after it starts', async () => {
  const onRangeChange = vi.fn();
  show(await workspaceOwner(server), <TrafficDashboard onRangeChange={onRangeChange} />);
  choose('Time range', 'custom');
  onRangeChange.mockClear();

  choose('From', '2026-03-02T10:00');
  choose('To', '2026-03-01T10:00');
  fireEvent.click(screen.getByText('Apply'));
  expect(screen.getByLabelText('To')).toHaveAccessibleDescription(/must be after the start/);
  expect(onRangeChange).not.toHaveBeenCalled();

  choose('To', '2026-03-03T10:00');
  fireEvent.click(screen.getByText('Apply'));
  expect(onRangeChange).toHaveBeenCalledWith({
    from: new Date(2026, 2, 2, 10),
    to: new Date(2026, 2, 3, 10),
  });
});

test.each([TrafficDashboard, TrafficCards, TrafficLogs])(
  'a token without analytics:read is told so: %o',
  async (Part) => {
    show(await (await workspaceOwner(server)).customer(), <Part />);
    await waitFor(() => expect(screen.getByRole('alert')).toHaveTextContent('do not have access'));
  },
);

test('a year out of range is refused at its field, and a failed range keeps the search and the sort', async () => {
  const owner = await workspaceOwner(server);
  let isDown = false;
  const fetch = (url, init) =>
    isDown && url.endsWith('/traffic')
      ? new Response('', { status: 502 })
      : owner.client.options.fetch(url, init);
  show({ client: { options: { ...owner.client.options, fetch } } }, <TrafficDashboard />);
  await screen.findByText('No requests to show');
  choose('Search by path or host...', 'logo');
  choose('Sort By', 'oldest');

  choose('Time range', 'custom');
  choose('From', '0026-01-01T00:00');
  fireEvent.click(screen.getByRole('button', { name: 'Apply' }));
  expect(screen.getByLabelText('From')).toHaveAccessibleDescription(/year must be from/);

  isDown = true;
  choose('Time range', '7d');
  const retry = await screen.findByRole('button', { name: 'Try again' });
  isDown = false;
  fireEvent.click(retry);
  expect(await screen.findByLabelText('Search by path or host...')).toHaveValue('logo');
  expect(screen.getByLabelText('Sort By')).toHaveValue('oldest');
});
