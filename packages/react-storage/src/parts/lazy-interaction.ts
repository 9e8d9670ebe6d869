import { lazyPart } from '@stowage/react-core';

const load = () => import('./interaction');
const quietly = { failed: () => null };

export const RootInteraction = /* @__PURE__ */ lazyPart(async () => ({
  default: (await load()).RootInteraction,
}));

export const ListInteraction = /* @__PURE__ */ lazyPart(async () => ({
  default: (await load()).ListInteraction,
}));

export const ColumnResizer = /* @__PURE__ */ lazyPart(
  async () => ({ default: (await load()).ColumnResizer }),
  quietly,
);

export const UploadWatch = /* @__PURE__ */ lazyPart(
  async () => ({ default: (await load()).UploadWatch }),
  quietly,
);
