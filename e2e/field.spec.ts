// The form field in a plain form, on another site than the server, with a token that can only add.
import { expect } from '@playwright/test';
import sharp from 'sharp';
import { workspaceOwner } from '../testing/people';
import { test as base, expectAccessible } from './fixtures';
import { startPartnerSite } from './partner-site';

const TOKEN = { root: '/form', permissions: ['files:write'], addOnly: true, temporary: 3600 };

const test = base.extend({
  async open({ page, server }, use) {
    const owner = await workspaceOwner(server);
    const sites = [];
    await use(async (props, limits = {}) => {
      const site = await startPartnerSite({
        css: 'form { max-width: 420px }',
        imports: `
          import { CdnProvider, FileField } from '@stowage/react-storage/field';
          import '@stowage/react-storage/field.css';`,
        jsx: `<CdnProvider baseUrl="${server.url}" getToken={getToken}>
          <form><FileField name="file" label="Files" ${props} /><button>Send</button></form>
        </CdnProvider>`,
        mintToken: () => owner.mintToken({ ...TOKEN, ...limits }),
      });
      sites.push(site);
      await page.goto(site.url);

      /** Submits the form, and gives the entries of the ids that it sent. */
      return async function submit() {
        await expect(page.locator('input[type=file]:valid')).toBeAttached();
        await page.getByRole('button', { name: 'Send' }).click();
        await page.waitForURL(/file=/);
        const ids = new URL(page.url()).searchParams.getAll('file');
        return Promise.all(ids.map(async (id) => (await owner.files.get({ id })).data));
      };
    });
    for (const site of sites) site.stop();
  },
});

const input = (page) => page.getByLabel('Files', { exact: true });
const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Upright, it is 200 by 400, red above blue. It is stored on its side, as a phone stores it. */
async function turnedPhoto() {
  const half = (background) => ({ create: { width: 200, height: 200, channels: 3, background } });
  const buffer = await sharp(half('red'))
    .extend({ right: 200, background: 'blue' })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  return { name: 'me.jpg', mimeType: 'image/jpeg', buffer };
}

/** The size of a stored photo, and which colour is near each end of its middle column. */
async function lookAt({ url }) {
  const stored = sharp(Buffer.from(await (await fetch(url)).arrayBuffer())).autoOrient();
  const { data, info } = await stored.raw().toBuffer({ resolveWithObject: true });
  const { width, height, channels } = info;
  const colourAt = (y) => (data[(y * width + (width >> 1)) * channels] > 128 ? 'red' : 'blue');
  return [width, height, colourAt(5), colourAt(height - 5)];
}

test('takes a choice, a drop and a paste, and sends their ids in the order that keys gave', async ({
  page,
  open,
}) => {
  // Early, since Playwright begins to intercept a moment after it is asked to.
  const chooser = page.waitForEvent('filechooser');
  const submit = await open('multiple required hint="Any kind"');
  await button(page, 'Send').click();
  await expect(input(page)).toBeFocused();
  await expect(button(page, 'Take a photo')).toBeHidden();
  await expectAccessible(page);

  await page.keyboard.press('Space');
  await (await chooser).setFiles(await turnedPhoto());
  await input(page).evaluate((target) => {
    const holding = (name, type) => {
      const data = new DataTransfer();
      data.items.add(new File(['content'], name, { type }));
      return data;
    };
    target.dispatchEvent(
      new DragEvent('drop', { bubbles: true, dataTransfer: holding('a.txt', '') }),
    );
    document.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData: holding('image.png', 'image/png') }),
    );
  });
  await expect(page.locator('[name=file]')).toHaveCount(3);
  await expect(page.locator('li img').first()).toHaveJSProperty('naturalHeight', 400);

  await button(page, 'Move me.jpg down').focus();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status')).toHaveText('me.jpg is now 3 of 3');
  await expectAccessible(page);
  const names = (await submit()).map(({ name }) => name);
  expect(names).toEqual(['a.txt', expect.stringMatching(/^Pasted image /), 'me.jpg']);
});

test('crops a turned photo by keys, with a cropper that loads only then', async ({
  page,
  open,
}) => {
  const submit = await open('accept="image/*" crop={{ aspect: 1 }}');
  await expect(input(page)).toBeAttached();
  const cropper = page.waitForRequest(/crop-panel/);
  await input(page).setInputFiles(await turnedPhoto());
  await cropper;
  await expect(page.getByRole('application', { name: 'me.jpg' })).toBeFocused();
  await expectAccessible(page);

  for (let step = 0; step < 10; step++) await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(input(page)).toBeFocused();
  expect(await lookAt((await submit())[0])).toEqual([200, 200, 'red', 'red']);
});

test('offers to upload whole a photo that the browser cannot open', async ({ page, open }) => {
  const submit = await open('crop={{ aspect: 1 }}');
  await input(page).setInputFiles({
    name: 'a.heic',
    mimeType: 'image/heic',
    buffer: Buffer.from('x'),
  });
  await button(page, 'Upload it whole').click();
  expect(await submit()).toMatchObject([{ name: 'a.heic', size: 1 }]);
});

async function clearGif() {
  const create = { width: 40, height: 20, channels: 4, background: '#0000' };
  return { name: 'a.gif', mimeType: 'image/gif', buffer: await sharp({ create }).gif().toBuffer() };
}

test('crops a GIF to a type that the field and the token both take', async ({ page, open }) => {
  const submit = await open('accept=".gif,.jpg,.png" crop={{ aspect: 1 }}', {
    allowedTypes: ['gif', 'webp', 'jpg'],
  });
  await input(page).setInputFiles(await clearGif());
  await expect(page.getByRole('application')).toBeFocused();
  await button(page, 'Crop').click();
  await expect(page.locator('[name=file]')).toHaveCount(1);
  const [entry] = await submit();
  expect(entry).toMatchObject({ name: 'a.jpeg', width: 20, height: 20 });
  const stored = sharp(Buffer.from(await (await fetch(entry.url)).arrayBuffer()));
  expect((await stored.stats()).channels.map(({ min }) => min)).toEqual([255, 255, 255]);
});

test('offers to upload it whole where they take no such type', async ({ page, open }) => {
  const submit = await open('crop={{ aspect: 1 }}', { allowedTypes: ['gif'] });
  await input(page).setInputFiles(await clearGif());
  await button(page, 'Upload it whole').click();
  expect(await submit()).toMatchObject([{ name: 'a.gif', width: 40 }]);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('opens the camera, and crops by touch', async ({ page, open }) => {
    const chooser = page.waitForEvent('filechooser');
    const submit = await open('crop={{ aspect: 1 }}');
    await input(page).evaluate((control) =>
      control.addEventListener('click', () => {
        control.dataset.asked = `${control.accept} ${control.getAttribute('capture')}`;
      }),
    );
    await button(page, 'Take a photo').tap();
    await (await chooser).setFiles(await turnedPhoto());
    await expect(input(page)).toHaveAttribute('data-asked', 'image/* environment');
    await expect(input(page)).not.toHaveAttribute('capture');

    const area = page.getByRole('application');
    await expect(area).toBeFocused();
    const box = await area.boundingBox();
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...heights) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: heights.map((y) => ({ x: box.x + 70, y: box.y + y })),
      });
    await touch('touchStart', 130);
    await touch('touchMove', 10);
    await expect(page.locator('.stw-crop img')).toHaveAttribute('style', /translate\(0px, -70px\)/);
    await touch('touchEnd');
    await button(page, 'Crop').click();
    expect(await lookAt((await submit())[0])).toEqual([200, 200, 'blue', 'blue']);
  });
});
