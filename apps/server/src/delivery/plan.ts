import type { IncomingHttpHeaders } from 'node:http';
import type { Config } from '../base/config';
import type { Download } from '../base/events';
import type { Encoding } from '../media/compress';
import { PDF_TYPE } from '../media/content-types';
import type { AcceptedFormats } from '../media/images/image-format';
import { type ImageParameters, readImageParameters, readPage } from '../media/images/parameters';
import { AccessCheck } from './access';
import { addressOf, type CacheAddress } from './body';
import { actionOf } from './downloads';
import { ResponseHeaders } from './headers';
import type { Site } from './lookups/sites';
import { acceptedFormats, preferredEncoding } from './negotiation';
import { imageRecipe, isRasterImage } from './recipes/image-recipe';
import type { Recipe } from './recipes/recipe';
import { isWorthCompressing, languageOf, textRecipe } from './recipes/text-recipe';
import type { Source } from './source';

/** One form in which a file is served: its stored bytes, or what a recipe makes of them. */
export interface Rendition {
  address: CacheAddress;
  recipe: Recipe | null;
  /** Whether to blank where a photo or a video was taken. */
  hidesLocation: boolean;
  headers: ResponseHeaders;
}

/** Content negotiation: which header picks a URL's rendition, and how. */
interface Choices {
  vary?: 'Accept' | 'Accept-Encoding';
  choose(headers: IncomingHttpHeaders): string;
  recipeFor(choice: string): Recipe | null;
}

const AS_STORED: Choices = { choose: () => '', recipeFor: () => null };

/** How one URL is served: who may have it, and its renditions. It is cached with the look-up. */
export class Plan {
  readonly access: AccessCheck;
  /** What fetching it counts as, for a URL that names its subject. */
  readonly action: Download['action'] | undefined;
  readonly #choices: Choices;
  /** By choice. They differ since only a valid signature gives out a photo's location. */
  readonly #signed: Record<string, Rendition> = {};
  readonly #unsigned: Record<string, Rendition> = {};
  readonly #isDownload: boolean;

  constructor(
    config: Config,
    private readonly site: Site,
    readonly source: Source,
    query: URLSearchParams,
  ) {
    this.access = new AccessCheck(config, source, query);
    this.action = this.access.subject ? actionOf(source, query) : undefined;
    this.#isDownload = query.has('download');
    // Other files ignore image parameters: to a page, `?q=` may well be a search.
    const page = source.contentType === PDF_TYPE ? readPage(query) : undefined;
    const choices =
      page || isRasterImage(source.contentType)
        ? imageChoices(source, { ...readImageParameters(query), page })
        : textChoices(source);
    this.#choices = this.#isDownload ? AS_STORED : choices;
  }

  renditionFor(headers: IncomingHttpHeaders, now: number): Rendition {
    const choice = this.#choices.choose(headers);
    const renditions = this.access.isSigned(now) ? this.#signed : this.#unsigned;
    renditions[choice] ??= this.renditionBy(this.#choices.recipeFor(choice), now);
    return renditions[choice];
  }

  renditionBy(recipe: Recipe | null, now: number): Rendition {
    const { source } = this;
    const { vary } = this.#choices;
    const hidesLocation = !source.workspace.keepLocation && !this.access.isSigned(now);
    const variant = [recipe?.id, hidesLocation && 'u'].filter(Boolean).join('-');
    const headers = new ResponseHeaders(source, {
      etag: variant ? `"${source.etag}-${variant}"` : `"${source.etag}"`,
      vary: [vary, this.access.vary].filter(Boolean).join(', '),
      isOnlyRendition: !vary && !recipe,
      isChosenByAccept: vary === 'Accept',
      isDownload: this.#isDownload,
      isOnBoundDomain: this.site.workspaceId !== null,
    });
    const address = addressOf(source.workspace.id, source.blobId, variant);
    return { address, recipe, hidesLocation, headers };
  }
}

function imageChoices(source: Source, parameters: ImageParameters & { page?: number }): Choices {
  const { optimizeOnFly, devMode } = source.workspace;
  const isAuto = parameters.format ? parameters.format === 'auto' : optimizeOnFly && !devMode;
  return {
    ...(isAuto ? { vary: 'Accept', choose: ({ accept }) => acceptedFormats(accept) } : AS_STORED),
    recipeFor: (accepted: AcceptedFormats) => imageRecipe(source, parameters, accepted),
  };
}

function textChoices(source: Source): Choices {
  const { minify, devMode } = source.workspace;
  const language = minify && !devMode ? languageOf(source) : undefined;
  const recipeFor = (encoding: Encoding | '') => textRecipe(language, encoding || undefined);
  if (!isWorthCompressing(source)) return { ...AS_STORED, recipeFor };
  return {
    vary: 'Accept-Encoding',
    // A part of a compressed body can't be read by itself.
    choose: (headers) => (headers.range ? '' : preferredEncoding(headers['accept-encoding'])),
    recipeFor,
  };
}
