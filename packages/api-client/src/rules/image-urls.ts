/** How delivery should transform an image. */
export interface ImageOptions {
  /** In pixels, from 1 to 8192. An image is never enlarged. */
  w?: number;
  h?: number;
  /** How it meets both sides. `cover` by default. */
  fit?: 'cover' | 'contain' | 'inside' | 'fill';
  /** The part that `cover` keeps. `attention` looks for faces, colour and detail. `center` by default. */
  gravity?: 'center' | 'north' | 'south' | 'east' | 'west' | 'attention';
  /** Draws that page of a PDF, from 1. It needs one of `w`, `h`, `q` and `f`. */
  page?: number;
  /** Multiplies `w` and `h`: from 1 to 4. */
  dpr?: number;
  /** From 1 to 100. 80 by default. */
  q?: number;
  /** `auto` is the best format that the browser accepts. */
  f?: 'auto' | 'avif' | 'webp' | 'jpeg' | 'png';
}

/** An entry's `url`, `thumbnailUrl` or `latestUrl` with image parameters. A signature in it stays valid. */
export function imageUrl(url: string, options: ImageOptions): string {
  const result = new URL(url);
  for (const name of ['w', 'h', 'fit', 'gravity', 'page', 'dpr', 'q', 'f'] as const) {
    const value = options[name];
    if (value !== undefined) result.searchParams.set(name, String(value));
  }
  return result.href;
}

/** A `srcset` with a candidate for each width. With `w` and `h`, each keeps their proportions. */
export function imageSrcSet(
  url: string,
  widths: readonly number[],
  { w, h, ...options }: Omit<ImageOptions, 'dpr'> = {},
): string {
  return widths
    .map((width) => {
      const height = w && h && Math.max(1, Math.round((width * h) / w));
      return `${imageUrl(url, { ...options, w: width, h: height })} ${width}w`;
    })
    .join(', ');
}
