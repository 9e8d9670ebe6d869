import type { IncomingHttpHeaders } from 'node:http';
import type { Config } from '../base/config';
import type { AcceptedFormats } from '../media/images/image-format';
import { readImageParameters } from '../media/images/parameters';
import { Gate } from './access';
import { type Address, addressOf, type Encoding, type Recipe } from './body';
import { ResponseHeaders } from './headers';
import { imageRecipe, isRasterImage } from './images/recipe';
import { acceptedFormats, preferredEncoding } from './negotiation';
import type { Site } from './sites';
import type { Source } from './source';
import { isWorthCompressing, languageOf, textRecipe } from './text/recipe';

/** One form in which a file is served: its stored bytes, or what a recipe makes of them. */
export interface Rendition {
  address: Address;
  recipe: Recipe | null;
  /** Whether to blank where a photo or a video was taken. */
  hidesLocation: boolean;
  headers: ResponseHeaders;
}

/** The forms that a URL has, and how a request's headers choose among them. */
interface Choices {
  vary?: 'Accept' | 'Accept-Encoding';
  choose(headers: IncomingHttpHeaders): string;
  recipeFor(choice: string): Recipe | null;
}

const AS_STORED: Choices = { choose: () => '', recipeFor: () => null };

/** All that follows from a URL and its file. It is worked out once, for every request to come. */
export class Plan {
  readonly gate: Gate;
  readonly #choices: Choices;
  /** By choice, for while the URL's signature holds, and for any other time. */
  readonly #signed: Record<string, Rendition> = {};
  readonly #unsigned: Record<string, Rendition> = {};
  readonly #isDownload: boolean;

  constructor(
    config: Config,
    private readonly site: Site,
    readonly source: Source,
    query: URLSearchParams,
  ) {
    this.gate = new Gate(config, source, query);
    this.#isDownload = query.has('download');
    // Other files ignore image parameters: to a page, `?q=` may well be a search.
    const choices = isRasterImage(source.contentType)
      ? imageChoices(source, query)
      : textChoices(source);
    this.#choices = this.#isDownload ? AS_STORED : choices;
  }

  renditionFor(headers: IncomingHttpHeaders, now: number): Rendition {
    const choice = this.#choices.choose(headers);
    const renditions = this.gate.isSigned(now) ? this.#signed : this.#unsigned;
    renditions[choice] ??= this.renditionBy(this.#choices.recipeFor(choice), now);
    return renditions[choice];
  }

  renditionBy(recipe: Recipe | null, now: number): Rendition {
    const { source } = this;
    const { vary } = this.#choices;
    const hidesLocation = !source.workspace.keepLocation && !this.gate.isSigned(now);
    const form = [recipe?.id, hidesLocation && 'u'].filter(Boolean).join('-');
    const headers = new ResponseHeaders(source, {
      etag: form ? `"${source.etag}-${form}"` : `"${source.etag}"`,
      vary: [vary, this.gate.vary].filter(Boolean).join(', '),
      isSoleForm: !vary && !recipe,
      isChosenByAccept: vary === 'Accept',
      isDownload: this.#isDownload,
      isOnBoundDomain: this.site.workspaceId !== null,
    });
    const address = addressOf(source.workspace.id, source.blobId, form);
    return { address, recipe, hidesLocation, headers };
  }
}

function imageChoices(source: Source, query: URLSearchParams): Choices {
  const { optimizeOnFly, devMode } = source.workspace;
  const parameters = readImageParameters(query);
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
