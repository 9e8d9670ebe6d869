// Loaders. Each gives its story a `client`, which the preview hands to the provider.
import {
  type CdnClient,
  createCdnClient,
  type Role,
  type TokenRequest,
  unwrap,
} from '../packages/api-client/src/index';
import {
  baseName,
  defaultApiKeyPermissions,
  PERMISSIONS,
  parentPath,
} from '../packages/api-client/src/rules';
import { newMember, newPerson, newWorkspace } from './people';

interface Sandbox {
  /** Contents by path. */
  files?: Record<string, BlobPart>;
  /** Any further set-up, with every permission on files, or as a token that differs. */
  prepare?(
    client: CdnClient,
    clientWith: (token: Partial<TokenRequest>) => CdnClient,
  ): Promise<unknown>;
  /** What differs in the story's own token. */
  token?: Partial<TokenRequest>;
}

/** Storybook runs loaders again whenever a control changes, which would undo the viewer's work. */
export function once<Loaded>(load: () => Promise<Loaded>) {
  const byStory = new Map<string, Promise<Loaded>>();
  return ({ id }: { id: string }) => {
    const loaded = byStory.get(id) ?? load();
    byStory.set(id, loaded);
    return loaded;
  };
}

/** A customer's folder in a new workspace, and an embed token that is confined to it. */
export function sandbox({ files = {}, prepare, token }: Sandbox = {}) {
  return once(async () => {
    const { client: owner, serverUrl: baseUrl } = await newPerson('Sample Owner');
    await newWorkspace(owner);
    const key = await unwrap(
      owner.apiKeys.create({ name: 'Stories', permissions: [...PERMISSIONS] }),
    );
    const { tokens } = createCdnClient({ baseUrl, apiKey: key.secret });
    const request = {
      subject: 'customer-1',
      root: '/customer-1',
      permissions: defaultApiKeyPermissions(),
    };
    const clientWith = (changes?: Partial<TokenRequest>) =>
      createCdnClient({
        baseUrl,
        getToken: async () => (await unwrap(tokens.create({ ...request, ...changes }))).token,
      });

    const filler = clientWith();
    for (const [path, content] of Object.entries(files)) {
      const file = new File([content], baseName(path));
      await unwrap(filler.files.upload({ file, folder: parentPath(path) }));
    }
    await prepare?.(filler, clientWith);
    return { client: clientWith(token) };
  });
}

/** A new workspace with one person of each role, seen by one of them. The Owner does `prepare`. */
export function signedInAs(
  role: Role,
  prepare?: (owner: CdnClient, serverUrl: string) => Promise<unknown>,
) {
  return once(async () => {
    const { client: owner, serverUrl } = await newPerson('Sample Owner');
    await newWorkspace(owner);
    const admin = await newMember(owner, 'admin');
    const member = await newMember(owner, 'member');
    await prepare?.(owner, serverUrl);
    return { client: { owner, admin, member }[role] };
  });
}

/** The demo's workspace, with its week of sample traffic. */
export const demo = () => ({ client: createCdnClient({ baseUrl: '/people/demo' }) });

/** A server that never answers. */
export const stalled = () => ({
  client: createCdnClient({ baseUrl: '', fetch: () => new Promise(() => {}) }),
});

/** A server that is down. */
export const unreachable = () => ({
  client: createCdnClient({ baseUrl: '', fetch: () => Promise.reject(new TypeError()) }),
});

/** A host whose backend gives no token. */
export const withoutToken = () => ({
  client: createCdnClient({
    baseUrl: '',
    getToken: () => Promise.reject(new Error('The session has ended.')),
  }),
});
