import type { ImageParameters } from './parameters';

export interface Size {
  width: number;
  height: number;
}

export type Box = Pick<ImageParameters, 'width' | 'height' | 'fit'>;

/** The size of the result. A box that would enlarge the picture shrinks, and keeps its shape. */
export function outputSize(source: Size, { width = Infinity, height = Infinity, fit }: Box): Size {
  const across = source.width / width;
  const down = source.height / height;
  if (fit === 'inside') return scaled(source, 1 / Math.max(across, down));
  return scaled({ width, height }, (fit === 'contain' ? Math.max : Math.min)(across, down));
}

function scaled({ width, height }: Size, factor: number): Size {
  const scale = (side: number) => Math.max(1, Math.round(side * Math.min(1, factor)));
  return { width: scale(width), height: scale(height) };
}
