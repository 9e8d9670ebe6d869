import '@testing-library/jest-dom/vitest';
import { File } from 'node:buffer';
import { cleanup, configure } from '@testing-library/react';
import { afterEach } from 'vitest';

configure({ asyncUtilTimeout: 15_000, reactStrictMode: true });
afterEach(cleanup);

// Node 24's fetch can't send jsdom's forms or files, so this puts Node's own back.
const { constructor: FormData } = await new Response(new URLSearchParams()).formData();
Object.assign(globalThis, { File, FormData });

// jsdom has no layout. Every element is given a size, so that a virtualised list draws rows.
Object.defineProperties(HTMLElement.prototype, {
  clientWidth: { get: () => 1000, configurable: true },
  clientHeight: { get: () => 440, configurable: true },
});

globalThis.ResizeObserver ??= class {
  observe() {}
  unobserve() {}
  disconnect() {}
};

window.matchMedia ??= () => Object.assign(new EventTarget(), { matches: false });

Element.prototype.scrollIntoView ??= () => {};
Element.prototype.setPointerCapture ??= () => {};
