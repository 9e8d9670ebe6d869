import type { FileEntry } from '@stowage/api-client';
import { type ImageOptions, imageSrcSet, imageUrl } from '@stowage/api-client';
import { type ComponentPropsWithoutRef, forwardRef } from 'react';

type ImgProps = Omit<ComponentPropsWithoutRef<'img'>, 'src' | 'srcSet' | 'width' | 'height'>;

export interface ImageProps extends ImgProps, Pick<ImageOptions, 'fit' | 'gravity' | 'page'> {
  /** An image or a PDF. Any other file, or one whose bytes are held back, draws nothing. */
  entry: Pick<FileEntry, 'thumbnailUrl' | 'width' | 'height'>;
  /** What it shows, or '' if it is decoration. */
  alt: string;
  /** In CSS pixels. One side gives the other, and both give a crop. By default, the image's own. */
  width?: number;
  /** In CSS pixels, like `width`. */
  height?: number;
  /** From 1 to 100. 80 by default. */
  quality?: number;
}

/** Few and fixed, so that pages share their variants. */
const WIDTHS = [160, 320, 480, 640, 960, 1280, 1920, 2560, 3840];

/**
 * An `<img>` with the `srcset`, `sizes`, width and height that follow from an entry. It needs no
 * provider. It loads lazily, so give the first image of a page `loading="eager"`.
 */
export const Image = /* @__PURE__ */ forwardRef<HTMLImageElement, ImageProps>(function Image(
  { entry, alt, width, height, fit, gravity, page, quality, ...props },
  ref,
) {
  const url = entry.thumbnailUrl;
  if (!url) return null;
  const size = sizeOf(entry, { width, height }, fit);
  const crop = width && height && fit !== 'inside' ? { w: width, h: height, fit, gravity } : {};
  const options = { ...crop, page, q: quality, f: 'auto' } as const;
  const widths = widthsFor(entry, size, props.sizes !== undefined);
  return (
    <img
      ref={ref}
      alt={alt}
      loading="lazy"
      decoding="async"
      sizes={size.width ? `(max-width: ${size.width}px) 100vw, ${size.width}px` : '100vw'}
      srcSet={imageSrcSet(url, widths, options)}
      src={imageUrl(url, { w: widths[0], ...options })}
      {...size}
      {...props}
    />
  );
});

type Size = { width?: number; height?: number };

/** The room that it takes in the page. A PDF's proportions are not known. */
function sizeOf(entry: ImageProps['entry'], box: Size, fit: ImageProps['fit']): Size {
  if (!entry.width || !entry.height || (box.width && box.height && fit !== 'inside')) return box;
  const scales = [(box.width ?? 0) / entry.width, (box.height ?? 0) / entry.height].filter(Boolean);
  const scale = scales.length > 0 ? Math.min(...scales) : 1;
  return { width: Math.round(entry.width * scale), height: Math.round(entry.height * scale) };
}

/** Up to what a dense screen can use, and what the image has, since delivery enlarges nothing. */
function widthsFor(
  entry: ImageProps['entry'],
  { width, height }: Size,
  isFluid: boolean,
): number[] {
  const across = entry.height && width && height ? (entry.height * width) / height : Infinity;
  const useful = width && !isFluid ? 3 * width : Infinity;
  const largest = Math.round(
    Math.min(entry.width ?? Infinity, across, useful, Math.max(...WIDTHS)),
  );
  const exact = width && !isFluid ? [width, 2 * width] : [];
  const smaller = [...WIDTHS, ...exact].filter((candidate) => candidate < largest);
  return [...new Set([...smaller, largest])].sort((a, b) => a - b);
}
