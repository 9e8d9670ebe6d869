import type { FilePermission } from '@stowage/api-client';
import { lazyPart } from '@stowage/react-core';
import type { ComponentProps, ComponentType } from 'react';

type Parts = typeof import('./restrictions');

/** Most listings have no restriction to show. */
function part<Name extends keyof Parts>(name: Name) {
  type Part = ComponentType<ComponentProps<Parts[Name]> & object>;
  return lazyPart(async () => ({ default: (await import('./restrictions'))[name] as Part }), {
    failed: () => null,
  });
}

export const ReadOnlyNote = /* @__PURE__ */ part('ReadOnlyNote');
export const RestrictionMark = /* @__PURE__ */ part('RestrictionMark');
export const SharedMark = /* @__PURE__ */ part('SharedMark');
export const StatusLine = /* @__PURE__ */ part('StatusLine');

/** Whether these permissions in a folder are to read, and not to write. */
export function isReadOnly(canInside: readonly FilePermission[] = []): boolean {
  return canInside.includes('files:read') && !canInside.includes('files:write');
}
