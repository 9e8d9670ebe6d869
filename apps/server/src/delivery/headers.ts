import { attachment } from '../base/attachment';
import type { Hit } from '../base/events';
import type { ByteRange } from '../blobs/blob-store';
import type { Encoding } from '../media/compress';
import { settledTypeOf } from '../media/content-types';
import { isGzipped, isText } from '../media/text-types';
import type { BodyMetadata } from './body';
import type { Validators } from './conditions';
import type { Source } from './source';

export type CacheStatus = Hit['cache'];

/** Names and values in turn, the form that Node writes fastest. */
export type HeaderList = string[];

export const COMMON_HEADERS = {
  'access-control-allow-origin': '*',
  'access-control-expose-headers': '*',
  'x-content-type-options': 'nosniff',
};

/** What a browser could run as a page. Cookies are shared between ports, so it is sandboxed. */
const RUNNABLE = /html|xml|xsl/;

interface Options {
  etag: string;
  vary: string;
  isOnlyRendition: boolean;
  isChosenByAccept: boolean;
  isDownload: boolean;
  isOnBoundDomain: boolean;
}

/** The headers of one rendition. */
export class ResponseHeaders {
  readonly validators: Validators;
  #lastHit?: { metadata: BodyMetadata; cacheControl: string; list: HeaderList };

  constructor(
    private readonly source: Source,
    private readonly options: Options,
  ) {
    this.validators = {
      etag: options.etag,
      lastModified: new Date(source.updatedAt).toUTCString(),
      unchangedSince: source.unchangedSince,
      isDateUnique: !source.sharesDate,
      isOnlyRendition: options.isOnlyRendition,
    };
  }

  /** For a 304. A browser adds these to those it has kept, so the sandbox is among them. */
  withoutBody(cacheControl: string, cache: CacheStatus): HeaderList {
    const { vary, isChosenByAccept, isOnBoundDomain } = this.options;
    const isSandboxed = !isOnBoundDomain && RUNNABLE.test(this.source.contentType);
    return listOf({
      ...COMMON_HEADERS,
      etag: this.validators.etag,
      'last-modified': this.validators.lastModified,
      'cache-control': cacheControl,
      // Cloudflare ignores `Vary: Accept`, and would give one browser's AVIF to all.
      'cloudflare-cdn-cache-control': isChosenByAccept && 'no-store',
      'content-security-policy': isSandboxed && 'sandbox',
      vary,
      'x-cache': cache,
    });
  }

  /** For a 200 or a 206. The list for a whole hit is built once. */
  withBody(
    metadata: BodyMetadata,
    cacheControl: string,
    cache: CacheStatus,
    range?: ByteRange,
  ): HeaderList {
    const isWholeHit = cache === 'HIT' && !range;
    const last = this.#lastHit;
    if (isWholeHit && last?.metadata === metadata && last.cacheControl === cacheControl)
      return last.list;

    const list = this.withoutBody(cacheControl, cache).concat(
      listOf({
        'accept-ranges': 'bytes',
        'content-type': this.#contentType(metadata),
        'content-length': String(range ? range.end - range.start + 1 : metadata.size),
        'content-range': range && `bytes ${range.start}-${range.end}/${metadata.size}`,
        'content-encoding': metadata.encoding ?? this.#storedEncoding(),
        'content-disposition': this.options.isDownload && attachment(this.source.name),
      }),
    );
    if (isWholeHit) this.#lastHit = { metadata, cacheControl, list };
    return list;
  }

  /** A download is saved as it is stored, so the browser must not unpack it. */
  #storedEncoding(): Encoding | undefined {
    return isGzipped(this.source.name) && !this.options.isDownload ? 'gzip' : undefined;
  }

  #contentType({ format, isUtf8 }: BodyMetadata): string {
    if (format) return `image/${format}`;
    const contentType = settledTypeOf(this.source.name, isUtf8 === true) ?? this.source.contentType;
    return isUtf8 && isText(contentType) ? `${contentType}; charset=utf-8` : contentType;
  }
}

export function listOf(headers: Record<string, string | false | undefined>): HeaderList {
  return Object.entries(headers).flatMap(([name, value]) => (value ? [name, value] : []));
}
