import type { Download } from '../base/events';
import { PDF_TYPE } from '../media/content-types';
import { readImageParameters, readPage } from '../media/images/parameters';
import { isRasterImage } from './recipes/image-recipe';
import type { Source } from './source';

/** In pixels. The widgets' largest thumbnail is 320 wide. */
const MAX_THUMBNAIL_SIDE = 400;

/**
 * What fetching a URL counts as in its file's activity. Its holder can add any parameter, so only a
 * thumbnail counts as nothing.
 */
export function actionOf(
  { contentType }: Source,
  query: URLSearchParams,
): Download['action'] | undefined {
  const isPreview = query.has('preview');
  const isImage = contentType === PDF_TYPE ? readPage(query) : isRasterImage(contentType);
  if (isImage && !query.has('download')) {
    const { width = 0, height = 0 } = readImageParameters(query);
    const side = Math.max(width, height);
    if (side > 0) return side > MAX_THUMBNAIL_SIDE ? 'viewed' : undefined;
  }
  // A drawing is its own thumbnail.
  if (isPreview && contentType.startsWith('image/svg+xml')) return undefined;
  return isPreview ? 'viewed' : 'downloaded';
}
