import { chromium } from '@playwright/test';
import { startBuiltServer } from '../../e2e/built-server';
import { startPartnerSite } from '../../e2e/partner-site';
import { unwrap } from '../../packages/api-client/src/result';
import { fillFolder } from '../../testing/fill-folder';
import { workspaceOwner } from '../../testing/people';
import { PEERS } from '../tools/programs.js';
import { interleaved } from '../tools/rounds.js';

export const title =
  'In Chromium, in ms. Stowage fetches its rows; the Chonky fork has them in memory.';

const MANY = 100_000;
const SUBFOLDERS = 10_000;

/** Each page holds its widget back until `window.show()`, so that loading scripts is not counted. */
const ON_DEMAND = `
  import { useState } from 'react';
  function OnDemand({ children }) {
    const [isShown, setShown] = useState(false);
    window.show = () => setShown(true);
    return isShown && children;
  }
`;

const OURS = `
  import { CdnProvider, FileBrowser } from '@stowage/react-storage';
  import '@stowage/react-storage/styles.css';
`;

const THEIRS = `
  import { FullFileBrowser } from '@aperturerobotics/chonky';
  const files = Array.from({ length: ${MANY} }, (_, n) => ({ id: 'f' + n, name: 'file-' + (n + 1) + '.txt', size: 6 }));
`;

/** The least that a list which fetches its rows can take: the same two requests, and bare names. */
const floorAt = (url) => `
  import { useEffect } from 'react';
  function Names() {
    const [entries, setEntries] = useState([]);
    useEffect(() => {
      getToken()
        .then((token) => fetch('${url}', { headers: { authorization: 'Bearer ' + token } }))
        .then((response) => response.json())
        .then((page) => setEntries(page.entries));
    }, []);
    return entries.slice(0, 12).map(({ name }) => <p key={name}>{name}</p>);
  }
`;

/** Runs in the page: the time from `window.startedAt` until the frame after a text appears. */
async function timeUntil([text, within = 'body']) {
  const frame = () => new Promise(requestAnimationFrame);
  const deadline = performance.now() + 30_000;
  while (!document.querySelector(within)?.textContent.includes(text)) {
    if (performance.now() > deadline)
      throw new Error(`No ${text} in: ${document.body.textContent.slice(0, 400)}`);
    await frame();
  }
  await frame();
  return performance.now() - window.startedAt;
}

async function firstRows(page, awaited = ['file-1.txt']) {
  await page.evaluate(() => {
    window.startedAt = performance.now();
    window.show();
  });
  return page.evaluate(timeUntil, awaited);
}

async function search(page) {
  await page.evaluate(() =>
    addEventListener(
      'input',
      ({ timeStamp }) => Object.assign(window, { startedAt: timeStamp }),
      true,
    ),
  );
  await page.getByPlaceholder('Search').fill('file-77777');
  return page.evaluate(timeUntil, ['file-77777.txt']);
}

/** The main thread's longest task during some work. A browser reports none under 50 ms. */
async function longestTask(page, work) {
  await page.evaluate(() => {
    window.tasks = [0];
    new PerformanceObserver((list) =>
      window.tasks.push(...list.getEntries().map((it) => it.duration)),
    ).observe({ type: 'longtask' });
  });
  await work();
  await page.waitForTimeout(200);
  return page.evaluate(() => Math.max(...window.tasks));
}

/** Runs in the page: a fast wheel, and then a drag of the scrollbar to the end. */
async function scrollThrough() {
  const grid = document.querySelector('[role=grid]');
  for (let frame = 0; frame < 240; frame++) {
    grid.scrollTop += frame < 120 ? 200 : grid.scrollHeight / 120;
    await new Promise(requestAnimationFrame);
  }
}

/** Runs in the page: keeps to the end of the tree, which grows as its pages arrive, until the last folder. */
async function scrollTreeTo(name) {
  const tree = document.querySelector('[role=tree]');
  const deadline = performance.now() + 30_000;
  while (!tree.textContent.includes(name)) {
    if (performance.now() > deadline) throw new Error(`The tree never showed ${name}.`);
    tree.scrollTop += 2000;
    await new Promise(requestAnimationFrame);
  }
}

async function createSubfolders({ files }, count) {
  const numbers = Array.from({ length: count }, (_, n) => n + 1).values();
  async function work() {
    for (const n of numbers)
      await unwrap(files.create({ path: `/wide/folder-${n}`, kind: 'folder' }));
  }
  await Promise.all(Array.from({ length: 8 }, work));
}

async function dropMany(page) {
  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    // Other names in each round, since a taken one would stop the drop with a question.
    const stem = `new-${Date.now()}`;
    for (let n = 0; n < 10_000; n++) dropped.items.add(new File(['x'], `${stem}-${n}.txt`));
    return dropped;
  });
  await page.waitForTimeout(500);
  return longestTask(page, async () => {
    await page.getByRole('grid').dispatchEvent('drop', { dataTransfer });
    await page.getByText(/Uploading [1-9]\d+ of 10,000/).waitFor();
  });
}

export async function measure(keep) {
  const server = keep(await startBuiltServer());
  const owner = await workspaceOwner(server);
  await fillFolder(server, owner.workspace.id, '/many', MANY);
  await fillFolder(server, owner.workspace.id, '/few', 100);
  await createSubfolders(owner, SUBFOLDERS);

  const siteWith = async (widget, options) =>
    keep(
      await startPartnerSite({
        jsx: `<OnDemand>${widget}</OnDemand>`,
        css: 'main { height: 640px }',
        minify: true,
        ...options,
      }),
    );
  const oursAt = (path, props = '') =>
    siteWith(
      `<CdnProvider baseUrl="${server.url}" getToken={getToken}><FileBrowser defaultPath="${path}" ${props} /></CdnProvider>`,
      { imports: OURS + ON_DEMAND, mintToken: () => owner.mintToken() },
    );
  const [many, few] = [await oursAt('/many'), await oursAt('/few')];
  const wide = await oursAt('/wide/folder-1', 'showTree');
  const bare = await siteWith('<Names />', {
    imports: floorAt(`${server.url}/v1/cdn/storage/list?path=/many&limit=100`) + ON_DEMAND,
    mintToken: () => owner.mintToken(),
  });
  const chonky = await siteWith('<FullFileBrowser files={files} />', {
    imports: THEIRS + ON_DEMAND,
    resolveDir: PEERS,
  });

  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
  keep({ stop: () => browser.close() });
  const page = await browser.newPage();
  const on = (site, then, awaited) => async () => {
    await page.goto(site.url, { waitUntil: 'networkidle' });
    await page.waitForFunction(() => window.show);
    const first = await firstRows(page, awaited);
    await page.waitForTimeout(1000);
    return { first, next: (await then?.()) ?? 0 };
  };
  // A page with uploads under way asks before it is left.
  page.on('dialog', (dialog) => dialog.accept());

  const { ours, small, floor, theirs } = await interleaved(11, {
    ours: on(many, () => search(page)),
    small: on(few),
    floor: on(bare),
    theirs: on(chonky, () => search(page)),
  });
  const { scrolling, dropping, tree } = await interleaved(
    3,
    {
      scrolling: on(many, () => longestTask(page, () => page.evaluate(scrollThrough))),
      dropping: on(few, () => dropMany(page)),
      tree: on(
        wide,
        () => longestTask(page, () => page.evaluate(scrollTreeTo, `folder-${SUBFOLDERS}`)),
        ['folder-2', '[role=tree]'],
      ),
    },
    { warmUp: false },
  );

  const against = (Stowage, other) => ({ Stowage, other, ratio: Stowage / other });
  return {
    'first rows of 100,000, against Chonky': against(ours.first, theirs.first),
    'the same for bare names, fetched likewise': against(floor.first, theirs.first),
    'first rows, against 100 of our own': against(ours.first, small.first),
    'search, against Chonky': against(ours.next, theirs.next),
    'longest task over 50 ms, scrolling': { Stowage: scrolling.next },
    'the same, queuing 10,000 files': { Stowage: dropping.next },
    'first items of a tree of 10,000 subfolders': { Stowage: tree.first },
    'longest task over 50 ms, scrolling to its end': { Stowage: tree.next },
  };
}
