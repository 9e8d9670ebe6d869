import { lazyPart } from '@stowage/react-core';
import type { ComponentProps, ComponentType } from 'react';
import { afterStartUp } from './start-up';

type Parts = typeof import('./interaction');

function part<Name extends keyof Parts>(name: Name, options?: { failed(): null }) {
  type Part = ComponentType<ComponentProps<Parts[Name]> & object>;
  return afterStartUp(
    lazyPart(async () => ({ default: (await import('./interaction'))[name] as Part }), options),
  );
}

const quietly = { failed: () => null };

export const ColumnResizer = /* @__PURE__ */ part('ColumnResizer', quietly);
export const DetailsBox = /* @__PURE__ */ part('DetailsBox');
export const ListInteraction = /* @__PURE__ */ part('ListInteraction');
export const RootInteraction = /* @__PURE__ */ part('RootInteraction');
export const UploadWatch = /* @__PURE__ */ part('UploadWatch', quietly);
