import { readFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { expect } from '@playwright/test';
import { unwrap } from '../packages/api-client/src/index';
import { photo } from '../testing/images';
import { workspaceOwner } from '../testing/people';
import { button, expectAccessibleInBothThemes, heading } from './console-steps';
import { expectAccessible, openAs, test } from './fixtures';
import { startPartnerSite } from './partner-site';

const HOUR = 3_600_000;

const card = (page, name) => page.getByRole('button', { name });

const logRows = (page) => page.getByRole('table', { name: 'Logs' }).locator('tbody tr');

const aroundNow = () => ({ from: new Date(Date.now() - HOUR), to: new Date(Date.now() + HOUR) });

/** Fetches a URL, and gives the size of the body that arrived. */
async function download(url) {
  const response = await fetch(url, { headers: { 'accept-encoding': 'identity' } });
  return (await response.arrayBuffer()).byteLength;
}

async function untilRecorded({ client }, requests) {
  const series = () => unwrap(client.traffic.series(aroundNow()));
  await expect.poll(series).toMatchObject({ totals: { requests } });
}

/** Points at the chart's last bucket, and gives its tooltip. */
async function readLastBucket(page) {
  const chart = page.getByRole('application');
  const { width, height } = await chart.boundingBox();
  await chart.hover({ position: { x: width - 12, y: height / 2 } });
  return page.locator('.stw-traffic-readout');
}

/** Exports the log, and gives the file's lines below its headings. */
async function exportedLines(page) {
  const saving = page.waitForEvent('download');
  await button(page, 'Export CSV').click();
  return (await readFile(await (await saving).path(), 'utf8')).trim().split('\r\n').slice(1);
}

test('every card equals what the client sent and received', async ({ page, server }) => {
  const owner = await workspaceOwner(server);
  const image = await photo();
  const hero = await owner.upload('/hero.jpg', image);
  const notes = await owner.upload('/notes.txt', 'x'.repeat(5000));
  const small = await download(`${hero.latestUrl}?w=40`);
  let received = small + (await download(`${notes.latestUrl}.missing`));
  for (let count = 0; count < 3; count++) received += await download(notes.latestUrl);
  await untilRecorded(owner, 7);

  // Not from Storage, whose thumbnails are requests too.
  await openAs(page, server, owner, '/app/members');
  await page.getByRole('link', { name: 'Analytics' }).click();
  await expect(heading(page, 'Traffic Overview')).toBeVisible();
  const total = async (name) =>
    Number(await card(page, name).locator('data').getAttribute('value'));
  expect(await total('Total Traffic')).toBe(received + image.length + 5000);
  expect(await total('Uploads to Workspace')).toBe(2);
  expect(await total('Image Operations')).toBe(1);
  expect(await total('Bytes Saved')).toBe(image.length - small);
  // Only the server can time itself, so this card is held to the log.
  const { rows } = await unwrap(owner.client.traffic.logs(aroundNow()));
  const meanTime = rows.reduce((sum, { time }) => sum + time, 0) / rows.length;
  expect(await total('Average Response Time')).toBeCloseTo(meanTime, 1);

  const responses = page.getByRole('region', { name: 'Responses' });
  await expect(responses.getByRole('definition')).toHaveText(['7', '40.0%']);
  await expect(responses.getByRole('listitem')).toHaveText([/ 6$/, / 0$/, / 1$/, / 0$/]);
  const topFiles = page.getByRole('region', { name: 'Top Files' });
  await expect(topFiles.getByRole('listitem').first()).toHaveText(/notes\.txt 3$/);
  await topFiles.getByLabel('Bytes').check();
  await expect(topFiles.getByRole('listitem').first()).toHaveText(/notes\.txt 14\.65 KB$/);

  await expect(await readLastBucket(page)).toContainText(/Outgoing .*B.*Incoming .*B/);
  await expectAccessibleInBothThemes(page);
  await card(page, 'Average Response Time').click();
  await expect(await readLastBucket(page)).toContainText(/\d\.\d\d ms$/);
  await card(page, 'Average Memory Usage').click();
  await expect(await readLastBucket(page)).toContainText(/\d\.\d{3}%$/);
  await page.getByLabel('As Bytes').check();
  await expect(await readLastBucket(page)).toContainText(/\d K?B$/);
});

test('the log pages, sorts, filters, searches and exports', async ({ page, server }) => {
  const owner = await workspaceOwner(server);
  const big = await owner.upload('/Big;=1+1.txt', 'x'.repeat(900));
  const small = await owner.upload('/small.txt', 'x');
  await download(big.latestUrl);
  await Promise.all(Array.from({ length: 42 }, () => download(small.latestUrl)));
  await untilRecorded(owner, 45);
  await openAs(page, server, owner, '/app/analytics');

  await expect(logRows(page)).toHaveCount(20);
  await expect(page.getByRole('columnheader')).toHaveCount(10);
  await page.setViewportSize({ width: 1024, height: 720 });
  const scroller = page.locator('.stw-traffic-scroller');
  expect(await scroller.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  for (const count of [40, 45]) {
    await logRows(page).last().scrollIntoViewIfNeeded();
    await expect(logRows(page)).toHaveCount(count);
  }

  await page.getByLabel('Sort By').selectOption('Most bytes sent');
  await expect(logRows(page).first()).toContainText(/Big.*900 B0 B-$/);
  await page.getByLabel('Filter By').selectOption('Uploads');
  await expect(logRows(page)).toHaveCount(2);
  await page.getByPlaceholder('Search by path or host...').fill('bIG');
  await expect(logRows(page)).toHaveText([/Big.*0 B900 B-$/]);
  await page.getByLabel('Filter By').selectOption('Image Operations');
  await expect(page.getByText('No requests match')).toBeVisible();

  await page.getByRole('searchbox').clear();
  await page.getByLabel('Filter By').selectOption('File Access');
  await expect(logRows(page)).toHaveCount(20);
  const lines = await exportedLines(page);
  expect(lines).toHaveLength(43);
  expect(lines[0]).toContain(`/Big;'=1+1.txt"`);
});

test('an export holds 50,000 rows at most, and says so', async ({ page, server }) => {
  const owner = await workspaceOwner(server);
  const { host, port, pathname } = new URL((await owner.upload('/a.txt')).latestUrl);
  // Pipelined on one connection, which takes seconds where fetch would take a minute.
  const socket = connect(port, '127.0.0.1').resume();
  socket.write(`HEAD ${pathname} HTTP/1.1\r\nHost: ${host}\r\n\r\n`.repeat(50_000));
  await untilRecorded(owner, 50_001);
  socket.destroy();

  await openAs(page, server, owner, '/app/analytics');
  const lines = await exportedLines(page);
  await expect(page.getByText('The file holds the first 50,000 rows.')).toBeVisible();
  expect([lines.length, new Set(lines).size]).toEqual([50_000, 50_000]);
});

test('the built dashboard fits 320 px on another site, under a token', async ({ page, server }) => {
  const owner = await workspaceOwner(server);
  await download((await owner.upload(`/${'long'.repeat(40)}.txt`)).latestUrl);
  await untilRecorded(owner, 2);
  const site = await startPartnerSite({
    mintToken: () => owner.mintToken({ permissions: ['analytics:read'] }),
    imports: `import { CdnProvider, TrafficDashboard } from '@stowage/react-analytics';
      import '@stowage/react-analytics/styles.css';`,
    jsx: `<CdnProvider baseUrl="${server.url}" getToken={getToken}><TrafficDashboard /></CdnProvider>`,
    css: 'main { width: 320px }',
  });
  await page.goto(site.url);

  await page.getByLabel('Time range').selectOption('Custom range');
  await expect(logRows(page)).toHaveCount(2);
  await expect(await readLastBucket(page)).toContainText('Outgoing');
  expect(await page.locator('main').evaluate(({ scrollWidth }) => scrollWidth)).toBe(320);
  await expectAccessible(page);
  site.stop();
});

test.describe('in Tehran', () => {
  test.use({ timezoneId: 'Asia/Tehran' });

  /** A time as a clock there shows it, worked out without the time zone database. */
  const OFFSET = 3.5 * HOUR;
  function onTheClock(time, seconds = false) {
    const wall = new Date(time + OFFSET);
    const rest = wall.toISOString().slice(13, seconds ? 19 : 16);
    const half = wall.getUTCHours() < 12 ? 'AM' : 'PM';
    return new RegExp(` ${wall.getUTCDate()}, ${wall.getUTCHours() % 12 || 12}${rest}\\s${half}`);
  }

  test('the chart, the log and the range follow the clock', async ({ page, server }) => {
    const owner = await workspaceOwner(server);
    const before = Date.now();
    await owner.upload('/a.txt', 'x'.repeat(700));
    await untilRecorded(owner, 1);
    const [{ date }] = (await unwrap(owner.client.traffic.logs(aroundNow()))).rows;
    expect(+date).toBeGreaterThanOrEqual(before);
    expect(+date).toBeLessThanOrEqual(Date.now());

    await openAs(page, server, owner, '/app/analytics?range=24h');
    await expect(page.getByLabel('Time range')).toHaveValue('24h');
    await expect(logRows(page).locator('time')).toHaveText(onTheClock(+date, true));

    // A fixed end keeps the upload in the last bucket, even if the hour turns meanwhile.
    const hourStart = Math.floor((+date + OFFSET) / HOUR) * HOUR - OFFSET;
    const [from, to] = [hourStart - 20 * HOUR, hourStart + HOUR - 1].map((time) => new Date(time));
    await page.goto(`${server.url}/app/analytics?range=${from.toISOString()}..${to.toISOString()}`);
    const readout = await readLastBucket(page);
    await expect(readout).toContainText(onTheClock(hourStart));
    await expect(readout).toContainText('Incoming 700 B');

    await page.getByLabel('From').fill('2026-01-05T00:00');
    await page.getByLabel('To', { exact: true }).fill('2026-01-06T00:00');
    await button(page, 'Apply').click();
    await expect(page.getByText('No requests in this period')).toBeVisible();
    expect(new URL(page.url()).searchParams.get('range')).toBe(
      '2026-01-04T20:30:00.000Z..2026-01-05T20:30:00.000Z',
    );
    await expectAccessibleInBothThemes(page);
    await page.goBack();
    await expect(logRows(page)).toHaveCount(1);
  });
});
