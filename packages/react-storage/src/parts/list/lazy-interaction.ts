import { lazyPart } from '@stowage/react-core';

const load = () => import('./list-interaction');

export const ListInteraction = /* @__PURE__ */ lazyPart(async () => ({
  default: (await load()).ListInteraction,
}));

export const ColumnResizer = /* @__PURE__ */ lazyPart(
  async () => ({ default: (await load()).ColumnResizer }),
  { failed: () => null },
);
