import type { IncomingHttpHeaders } from 'node:http';
import type { Config } from '../config';
import { Gate } from './access';
import { type Address, addressOf, type Encoding, type Recipe } from './body';
import { ResponseHeaders } from './headers';
import { readImageParameters } from './images/parameters';
import { imageRecipe, isRasterImage } from './images/recipe';
import { type AcceptedFormats, acceptedFormats, preferredEncoding } from './negotiation';
import type { Source } from './resolve';
import type { Site } from './sites';
import { isWorthCompressing, languageOf, textRecipe } from './text/recipe';

/** One form in which a file is served: its stored bytes, or what a recipe makes of them. */
export interface Rendition {
  address: Address;
  recipe: Recipe | null;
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
  readonly #renditions = new Map<string, Rendition>();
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

  renditionFor(headers: IncomingHttpHeaders): Rendition {
    const choice = this.#choices.choose(headers);
    let rendition = this.#renditions.get(choice);
    if (!rendition) {
      rendition = this.renditionBy(this.#choices.recipeFor(choice));
      this.#renditions.set(choice, rendition);
    }
    return rendition;
  }

  renditionBy(recipe: Recipe | null): Rendition {
    const { source } = this;
    const headers = new ResponseHeaders(source, {
      etag: recipe ? `"${source.etag}-${recipe.id}"` : `"${source.etag}"`,
      vary: [this.#choices.vary, this.gate.vary].filter(Boolean).join(', '),
      isDownload: this.#isDownload,
      isOnBoundDomain: this.site.workspaceId !== null,
    });
    return { address: addressOf(source.workspace.id, source.blobId, recipe?.id), recipe, headers };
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
