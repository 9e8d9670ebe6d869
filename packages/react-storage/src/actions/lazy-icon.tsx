import { lazyPart } from '@stowage/react-core';
import { loadBodies } from './load-bodies';

const blank = <svg className="lucide" aria-hidden />;

/** The icon of an action that the first paint has no button for. It arrives with the actions' bodies. */
export const LazyIcon = /* @__PURE__ */ lazyPart(
  async () => ({ default: (await loadBodies()).MenuIcon }),
  { pending: blank, failed: () => blank },
);
