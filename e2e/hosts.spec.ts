// Every page here is on another site than the server, in StrictMode, with third-party cookies
// blocked. Next.js is among the examples' tests.
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { PERMISSIONS } from '../packages/api-client/src/rules';
import { workspaceOwner } from '../testing/people';
import { test as base } from './fixtures';
import { STORAGE, startPartnerSite } from './partner-site';
import { blockThirdPartyCookies } from './third-party-cookies';

const test = base.extend({
  async owner({ server }, use) {
    const owner = await workspaceOwner(server);
    await owner.upload('/docs/a.txt');
    await owner.upload('/notes.txt');
    await use(owner);
  },

  /** Opens a page that renders `jsx`, in which `stowage` holds the provider's props. */
  async open({ page, server, owner }, use) {
    const sites = [];
    await blockThirdPartyCookies(page);
    await use(async (jsx, code = '') => {
      const site = await startPartnerSite({
        jsx,
        mintToken: () => owner.mintToken({ permissions: PERMISSIONS }),
        imports: `${STORAGE} ${code}
          const stowage = { baseUrl: '${server.url}', getToken: () => getToken() };`,
      });
      sites.push(site);
      await page.goto(site.url);
    });
    for (const site of sites) site.stop();
  },
});

const button = (within, name) => within.getByRole('button', { name, exact: true });
const row = (within, name) => within.getByRole('row', { name });

async function choose(page, name, action) {
  await button(page, `Actions for ${name}`).click();
  await page.getByRole('menuitem', { name: action }).click();
}

const EVERY_WIDGET = `
  import { TrafficDashboard } from '@stowage/react-analytics';
  import { MemberTable, WorkspaceSettings } from '@stowage/react-workspace';
  import '@stowage/react-analytics/styles.css';
  import '@stowage/react-workspace/styles.css';
`;

/** What decides how each visible element below these looks, and where it stands among them. */
function looksOf(page, selector) {
  return page.locator(selector).evaluateAll((roots) =>
    roots.flatMap((root) => {
      const origin = root.getBoundingClientRect();
      const names =
        'color background-color font text-decoration-line text-transform box-shadow opacity';
      return [...root.querySelectorAll('*')]
        .filter((element) => element.checkVisibility() && !element.closest('.recharts-wrapper'))
        .map((element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          const style = getComputedStyle(element);
          const box = [x - origin.x, y - origin.y, width, height].map(Math.round);
          const values = names.split(' ').map((name) => style.getPropertyValue(name));
          return `${element.localName}.${element.classList} ${box} ${values.join('|')}`;
        });
    }),
  );
}

const FRAMEWORKS = {
  Bootstrap: 'bootstrap/dist/css/bootstrap.css',
  "Tailwind's reset": 'tailwindcss/preflight.css',
};

for (const [framework, stylesheet] of Object.entries(FRAMEWORKS)) {
  test(`every widget looks the same under ${framework}`, async ({ page, open }) => {
    await open(
      `<div style={{ width: 1000 }}><CdnProvider {...stowage}>
        <FileBrowser /><TrafficDashboard /><MemberTable /><WorkspaceSettings />
      </CdnProvider></div>`,
      EVERY_WIDGET,
    );
    await expect(page.getByLabel('Workspace Path')).toBeVisible();
    await expect(page.getByText('Pending Invitations')).toBeVisible();
    await choose(page, 'notes.txt', 'Rename');
    await expect(page.locator('.stw-skeleton')).toHaveCount(0);
    await page.mouse.move(0, 0);
    // Stops the widgets' refreshes and transitions, so that only the stylesheet changes anything.
    await page.route('**/v1/**', () => {});
    await page.addStyleTag({ content: '* { transition: none !important }' });

    const ours = '.stw-widget, .stw-dialog';
    const before = await looksOf(page, ours);
    const hostBefore = await looksOf(page, 'body');
    await page.addStyleTag({ path: fileURLToPath(import.meta.resolve(stylesheet)) });

    expect((await looksOf(page, 'body'))[0]).not.toBe(hostBefore[0]);
    expect(before.length).toBeGreaterThan(300);
    expect(await looksOf(page, ours)).toEqual(before);
  });
}

test("the widgets' styles reach nothing of the host's, and nothing is stored", async ({
  page,
  open,
}) => {
  await open(
    `<>
      <article><h1>Title</h1><p>Text, <a href="/">a link</a></p><ul><li>Item</li></ul>
        <label>Name <input /></label><button>Go</button><table><tbody><tr><td>Cell</td></tr></tbody></table>
      </article>
      <CdnProvider {...stowage}><FileBrowser /></CdnProvider>
    </>`,
    EVERY_WIDGET,
  );
  // The editor and the toaster each bring styles of their own.
  await choose(page, 'notes.txt', 'Edit');
  await expect(page.getByRole('textbox', { name: 'Contents of notes.txt' })).toBeFocused();
  await page.keyboard.press('Escape');
  await choose(page, 'notes.txt', 'Duplicate');
  await expect(page.locator('.stw-toast')).toBeVisible();

  const withOurs = await looksOf(page, 'article');
  const traces = await page.evaluate(() => {
    for (const sheet of document.styleSheets) sheet.disabled = true;
    const { body, cookie } = document;
    return [localStorage.length, sessionStorage.length, cookie, body.style.cssText, location.hash];
  });
  expect(withOurs.length).toBeGreaterThan(10);
  expect(await looksOf(page, 'article')).toEqual(withOurs);
  expect(traces).toEqual([0, 0, '', '', '']);
});

const MODALS = {
  'a <dialog>': `
    const Modal = ({ onOpen, children }) => (
      <dialog id="modal" style={{ width: 900 }} ref={(it) => { if (it && !it.dataset.shown) { it.dataset.shown = true; it.showModal(); onOpen(it); } }}>
        {children}
      </dialog>
    );`,
  "Bootstrap's modal": `
    import { Modal as Bootstrap } from 'bootstrap';
    import '${FRAMEWORKS.Bootstrap}';
    const Modal = ({ onOpen, children }) => (
      <div id="modal" className="modal" tabIndex={-1} ref={(it) => { if (it && !Bootstrap.getInstance(it)) { new Bootstrap(it).show(); onOpen(it); } }}>
        <div className="modal-dialog modal-xl"><div className="modal-content">{children}</div></div>
      </div>
    );`,
};

for (const [kind, code] of Object.entries(MODALS)) {
  test(`menus, dialogs and toasts work inside ${kind}, which stays open`, async ({
    page,
    open,
    owner,
  }) => {
    await open(
      '<App />',
      `${code}
      import { useState } from 'react';
      function App() {
        const [modal, setModal] = useState(null);
        return (
          <Modal onOpen={setModal}>
            <CdnProvider {...stowage} portalContainer={modal}><FileBrowser /></CdnProvider>
          </Modal>
        );
      }`,
    );
    const modal = page.locator('#modal');

    await choose(page, 'notes.txt', 'Rename');
    await expect(page.getByRole('dialog', { name: 'Rename' }).getByRole('textbox')).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog', { name: 'Rename' })).toHaveCount(0);
    await expect(modal).toBeVisible();

    await row(page, 'notes.txt').click({ button: 'right' });
    await expect(page.getByRole('menu')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('menu')).toHaveCount(0);
    await expect(modal).toBeVisible();

    await row(page, 'notes.txt').dblclick();
    await button(page.getByRole('complementary', { name: 'Details' }), 'Close').press('Escape');
    await expect(page.getByRole('complementary')).toHaveCount(0);
    await page.keyboard.press('Escape');
    await expect(row(page, 'notes.txt')).toHaveAttribute('aria-selected', 'false');
    await expect(modal).toBeVisible();

    await choose(page, 'notes.txt', 'Rename');
    await page.getByRole('dialog', { name: 'Rename' }).getByRole('textbox').fill('plan.txt');
    await page.keyboard.press('Enter');
    await choose(page, 'plan.txt', 'Delete');
    await button(page, 'Undo').click();
    await expect.poll(() => owner.names()).toEqual(['docs', 'plan.txt']);
    await expect(modal).toBeVisible();
  });
}

test("the host's own react-query and sonner are left alone", async ({ page, open }) => {
  await open(
    `<QueryClientProvider client={window.hostCache}>
      <aside><Toaster position="top-left" /></aside>
      <CdnProvider {...stowage}><Greeting /><FileBrowser /></CdnProvider>
    </QueryClientProvider>`,
    `import { QueryClient, QueryClientProvider, useQuery } from '@tanstack/react-query';
    import { Toaster, toast } from 'sonner';
    window.hostCache = new QueryClient();
    function Greeting() {
      const { data } = useQuery({ queryKey: ['actor'], queryFn: () => 'Greet' });
      return <button onClick={() => toast("The host's toast", { duration: Infinity })}>{data}</button>;
    }`,
  );
  await button(page, 'Greet').click();
  await choose(page, 'notes.txt', 'Delete');

  await expect(page.locator('.stw-toaster [data-sonner-toast]')).toHaveText([/^File deleted/]);
  await expect(page.locator('aside [data-sonner-toast]')).toHaveText(["The host's toast"]);
  const keys = () =>
    window.hostCache
      .getQueryCache()
      .getAll()
      .map(({ queryKey }) => queryKey);
  expect(await page.evaluate(keys)).toEqual([['actor']]);
});

test('two providers on a page each show their own toasts, once', async ({ page, open }) => {
  await open(`<>
    <CdnProvider {...stowage}><FileBrowser /></CdnProvider>
    <CdnProvider {...stowage} appearance={{ theme: 'dark' }}><FileBrowser defaultPath="/docs" /></CdnProvider>
  </>`);
  await choose(page, 'notes.txt', 'Delete');
  await expect(page.locator('[data-stw-theme=light] .stw-toast')).toHaveCount(1);
  await choose(page, 'a.txt', 'Duplicate');
  await expect(page.locator('[data-stw-theme=dark] .stw-toast')).toHaveCount(1);
  await expect(page.locator('[data-stw-theme=dark] .stw-toast')).not.toContainText('deleted');
});

const WITH_PICKER = `${EVERY_WIDGET} import { FilePicker } from '@stowage/react-storage';`;

test("no control of any widget submits, changes or joins the host's form", async ({
  page,
  open,
}) => {
  await open(
    `<form id="host" onSubmit={hear} onChange={hear} onInput={hear} onReset={hear}>
      <input name="title" defaultValue="Mine" aria-label="Title" />
      <CdnProvider {...stowage}>
        <FileBrowser /><FilePicker multiple onPick={() => {}} />
        <TrafficDashboard /><MemberTable /><WorkspaceSettings />
      </CdnProvider>
      <button>Send</button>
    </form>`,
    `${WITH_PICKER}
    window.heard = [];
    const hear = (event) => { event.preventDefault(); heard.push(event.type); };`,
  );
  await page.getByLabel('Time range').selectOption('Custom range');
  await expect(page.getByLabel('Workspace Path')).toBeVisible();
  await expect(page.getByText('Pending Invitations')).toBeVisible();
  await page.getByLabel('Workspace Name').fill('Renamed');
  await page.getByLabel('Workspace Name').press('Enter');
  await expect(page.getByText('Changes Saved')).toBeVisible();
  await button(page, 'Apply').click();

  // Every field and every button, as far as each is still there when its turn comes.
  const controls = await page.locator('.stw-widget :is(input, select, button)').elementHandles();
  let used = 0;
  for (const control of controls) {
    if (!(await control.isVisible()) || !(await control.isEnabled())) continue;
    const type = await control.evaluate((element) => element.type);
    if (type === 'select-one') await control.selectOption({ index: 1 });
    else if (['text', 'search', 'number'].includes(type)) await control.press('1');
    else await control.dispatchEvent('click');
    if (type !== 'button' && (await control.isVisible())) await control.press('Enter');
    await page.keyboard.press('Escape');
    used++;
  }
  expect(used).toBeGreaterThan(40);
  expect(await page.evaluate('heard')).toEqual([]);

  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await page.evaluate('[...new FormData(host)]')).toEqual([['title', 'Mine']]);
  await button(page, 'Send').dispatchEvent('click');
  expect(await page.evaluate('heard')).toEqual(['submit']);
});

test('the picker offers the types that it accepts, and selects what is uploaded', async ({
  page,
  open,
}) => {
  await open(
    '<CdnProvider {...stowage}><FilePicker accept="pdf" onPick={() => {}} /></CdnProvider>',
    "import { FilePicker } from '@stowage/react-storage';",
  );
  await page.getByRole('button', { name: 'Upload' }).click();
  const chooser = page.locator('input[type=file]');
  await expect(chooser).toHaveAttribute('accept', '.pdf');
  await chooser.setInputFiles({ name: 'b.pdf', mimeType: '', buffer: Buffer.from('new') });
  await button(page, 'Done').click();
  await expect(row(page, 'b.pdf')).toHaveAttribute('aria-selected', 'true');
  await expect(button(page, 'Choose')).toBeEnabled();
});

test('on a phone, toasts stand clear of buttons, and long names keep their ends', async ({
  page,
  open,
  owner,
}) => {
  await owner.upload('/IMG_20261229_101512_BURST001.txt');
  await owner.upload('/just-fits.txt');
  await page.setViewportSize({ width: 360, height: 640 });
  await open(
    `<div style={{ position: 'fixed', inset: 0 }}><CdnProvider {...stowage}><FileBrowser /></CdnProvider></div>`,
  );
  const tailWidth = (name) =>
    row(page, name)
      .locator('.stw-entry-name')
      .evaluate((element) => Number.parseFloat(getComputedStyle(element, '::after').width));
  await expect.poll(() => tailWidth('IMG_')).toBeGreaterThan(30);
  expect(await tailWidth('just-fits.txt')).toBe(0);

  await choose(page, 'notes.txt', 'Duplicate');
  await row(page, 'notes (copy).txt').click();
  const bar = page.getByRole('group', { name: 'Actions for the selection' });
  await expect
    .poll(async () => {
      const toast = await page.locator('.stw-toast').boundingBox();
      return (await bar.boundingBox()).y - (toast.y + toast.height);
    })
    .toBeGreaterThan(0);
});

test('text on an accent of any lightness can be read', async ({ page, open }) => {
  const accents = ['#2563eb', '#16a34a', '#facc15', '#777'];
  await open(
    `<>{${JSON.stringify(accents)}.flatMap((accent) => ['light', 'dark'].map((theme) => (
      <CdnProvider key={accent + theme} {...stowage} appearance={{ theme, variables: { accent } }}>
        <FileBrowser />
      </CdnProvider>
    )))}</>`,
  );
  await expect(button(page, 'Upload Files')).toHaveCount(2 * accents.length);
  const ratios = await button(page, 'Upload Files').evaluateAll((buttons) => {
    const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
    function luminanceOf(color) {
      canvas.fillStyle = color;
      canvas.fillRect(0, 0, 1, 1);
      const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map((byte) =>
        byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
      );
      return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    }
    return buttons.map((element) => {
      const { color, backgroundColor } = getComputedStyle(element);
      const pair = [color, backgroundColor].map(luminanceOf);
      return Math.max(...pair) / Math.min(...pair);
    });
  });
  expect(Math.min(...ratios)).toBeGreaterThanOrEqual(4.5);
});

test.describe('before the code that answers the rows has come', () => {
  /** Gives a function that lets that code through. */
  async function openWithout({ page, open }) {
    let release: () => void;
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    await page.route('**/interaction-*', (route) => released.then(() => route.continue()));
    await page.clock.setFixedTime(Date.now());
    await open('<CdnProvider {...stowage}><FileBrowser /></CdnProvider>');
    await expect(row(page, 'notes.txt')).toBeVisible();
    await expect(button(page, 'Upload Files')).toBeVisible();
    return release;
  }

  test('clicks wait in order, but not for long, and a drag is refused', async ({ page, open }) => {
    const release = await openWithout({ page, open });
    await button(page, 'Open Trash').click();
    await page.clock.setFixedTime(Date.now() + 6000);
    await row(page, 'notes.txt').click();
    await page.getByRole('checkbox', { name: 'Select all' }).click();
    await button(page, 'Show as grid').click();
    const grid = page.getByRole('grid');
    await expect(grid).toHaveAttribute('data-view', 'list');
    const isLeftToBrowser = await grid.evaluate((target) => {
      const init = { dataTransfer: new DataTransfer(), bubbles: true, cancelable: true };
      return target.dispatchEvent(new DragEvent('dragover', init));
    });
    expect(isLeftToBrowser).toBe(false);

    release();
    await expect(grid).toHaveAttribute('data-view', 'grid');
    await expect(page.getByRole('row', { selected: true })).toHaveText([/^docs/, /^notes/]);
  });

  test('keys that follow a change of folder touch no file', async ({ page, open, owner }) => {
    const release = await openWithout({ page, open });
    for (const key of ['ArrowDown', 'Enter', 'End', 'Delete'])
      await page.getByRole('grid').press(key);
    release();
    await expect(row(page, 'a.txt')).toBeVisible();
    expect(await owner.contents({ trash: true })).toEqual([]);
  });
});

test('if that code cannot be loaded, one notice says so, and its retry serves all', async ({
  page,
  open,
}) => {
  await page.route('**/interaction-*', (route) => route.abort());
  await open('<CdnProvider {...stowage}><FileBrowser /></CdnProvider>');
  await expect(page.getByRole('alert')).toHaveText([/could not be loaded/]);

  await page.unrouteAll();
  await button(page, 'Try again').click();
  await row(page, 'docs').click();
  await expect(row(page, 'a.txt')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a part that cannot be loaded fails in its own place, and can be tried again', async ({
  page,
  open,
}) => {
  await open('<CdnProvider {...stowage}><FileBrowser /></CdnProvider>');
  // React reports what its boundaries catch.
  await page.evaluate(() => {
    console.error = () => {};
  });
  await page.route('**/details-panel-*', (route) => route.abort());
  await row(page, 'notes.txt').dblclick();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await expect(row(page, 'docs')).toBeVisible();

  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(page.getByRole('complementary', { name: 'Details' })).toBeVisible();
});
