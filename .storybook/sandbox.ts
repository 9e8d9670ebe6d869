import {
  type CdnClient,
  createCdnClient,
  type TokenRequest,
  unwrap,
} from '../packages/api-client/src/index';
import { baseName, defaultApiKeyPermissions, parentPath } from '../packages/api-client/src/rules';

const baseUrl: string = import.meta.env.STORYBOOK_SERVER ?? '';
const backend = createCdnClient({ baseUrl, apiKey: import.meta.env.STORYBOOK_API_KEY });

interface Sandbox {
  /** Contents by path. */
  files?: Record<string, BlobPart>;
  /** Any further set-up, with every permission. */
  prepare?(client: CdnClient): Promise<unknown>;
  /** What differs in the story's own token. */
  token?: Partial<TokenRequest>;
}

/** A story's loader: a new folder on the real server, and a client that is confined to it. */
export function sandbox({ files = {}, prepare, token }: Sandbox = {}) {
  return async () => {
    const request = {
      subject: 'storybook',
      root: crypto.randomUUID(),
      permissions: defaultApiKeyPermissions(),
    };
    const clientWith = (changes?: Partial<TokenRequest>) =>
      createCdnClient({
        baseUrl,
        getToken: async () =>
          (await unwrap(backend.tokens.create({ ...request, ...changes }))).token,
      });

    const filler = clientWith();
    for (const [path, content] of Object.entries(files)) {
      await filler.files.upload({
        file: new File([content], baseName(path)),
        folder: parentPath(path),
      });
    }
    await prepare?.(filler);
    return { client: clientWith(token) };
  };
}
