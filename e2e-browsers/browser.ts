import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Builder, By } from 'selenium-webdriver';
import { vi } from 'vitest';
import { WEB_DRIVERS } from '../scripts/services/web-drivers.mjs';

const named = (name) => `[normalize-space()="${name}" or @aria-label="${name}"]`;

/** Locators, by what a person sees. */
export const the = {
  button: (name) => By.xpath(`//*[self::button or self::a]${named(name)}`),
  item: (name) => By.xpath(`//*[@role="menuitem"][.//text()[normalize-space()="${name}"]]`),
  field: (label) => By.xpath(`//*[@id=//label[starts-with(normalize-space(), "${label}")]/@for]`),
  row: (name) => By.xpath(`//*[@role="row"][contains(., "${name}")]`),
  text: (text) => By.xpath(`//body//*[text()[contains(., "${text}")]]`),
  toastAction: (title) => By.xpath(`//li[contains(., "${title}")]//button[.="Undo"]`),
  css: By.css,
};

/** A browser under WebDriver. Each step is tried until the page is ready for it. */
export async function openBrowser(name) {
  const folder = await mkdtemp(join(tmpdir(), 'stowage-browser-'));
  const service = await WEB_DRIVERS[name](folder);
  const driver = await new Builder()
    .usingServer(service.url)
    .withCapabilities(service.capabilities)
    .build();
  await driver.manage().window().setRect({ width: 1300, height: 900 });

  /** Acts on the last match that is shown, which is a dialog's if one is open. */
  const on = (locator, act) =>
    vi.waitFor(
      async () => {
        for (const element of (await driver.findElements(locator)).reverse()) {
          if (await element.isDisplayed()) return act(element);
        }
        throw new Error(`Nothing is shown for ${locator}.`);
      },
      { timeout: 20_000, interval: 100 },
    );

  return {
    driver,
    see: (locator) => on(locator, (element) => element),
    count: async (locator) => (await driver.findElements(locator)).length,
    click: (locator) => on(locator, (element) => element.click()),
    type: (locator, ...keys) => on(locator, (element) => element.sendKeys(...keys)),
    press: (...keys) =>
      driver
        .actions()
        .sendKeys(...keys)
        .perform(),
    async choose(row, item) {
      await on(the.row(row), (element) => driver.actions().contextClick(element).perform());
      await on(the.item(item), (element) => element.click());
    },
    /** Gives a file to the page's last file input. */
    async pick(fileName, content) {
      await writeFile(join(folder, fileName), content);
      const inputs = await vi.waitUntil(async () => {
        const found = await driver.findElements(By.css('input[type=file]:not([webkitdirectory])'));
        return found.length > 0 && found;
      }, 20_000);
      await inputs.at(-1).sendKeys(join(folder, fileName));
    },
    async close() {
      await driver.quit();
      await service.stop();
      await rm(folder, { recursive: true, force: true });
    },
  };
}
