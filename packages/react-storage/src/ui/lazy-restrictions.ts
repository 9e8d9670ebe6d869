import type { FilePermission } from '@stowage/api-client';
import { lazyPart } from '@stowage/react-core';

// Most listings have no restriction to show.
const load = () => import('./restrictions');
const quietly = { failed: () => null };

export const RestrictionMark = /* @__PURE__ */ lazyPart(
  async () => ({ default: (await load()).RestrictionMark }),
  quietly,
);

export const SharedMark = /* @__PURE__ */ lazyPart(
  async () => ({ default: (await load()).SharedMark }),
  quietly,
);

export const StatusLine = /* @__PURE__ */ lazyPart(
  async () => ({ default: (await load()).StatusLine }),
  quietly,
);

export const ReadOnlyNote = /* @__PURE__ */ lazyPart(
  async () => ({ default: (await load()).ReadOnlyNote }),
  quietly,
);

/** Whether these permissions in a folder are to read, and not to write. */
export function isReadOnly(canInside: readonly FilePermission[] = []): boolean {
  return canInside.includes('files:read') && !canInside.includes('files:write');
}
