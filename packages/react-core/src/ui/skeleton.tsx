import type { CSSProperties } from 'react';

/** A grey bar in place of text that is on its way. */
export function Skeleton(size: Pick<CSSProperties, 'width' | 'height'>) {
  return <span className="stw-skeleton" style={size} />;
}
