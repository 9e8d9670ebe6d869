import { lazyPart } from '@stowage/react-core';

export const FilterBar = /* @__PURE__ */ lazyPart(() => import('./filter-bar'));

export const ReviewNote = /* @__PURE__ */ lazyPart(() => import('./review-note'), {
  failed: () => null,
});
