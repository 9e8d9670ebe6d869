import { defaultApiKeyPermissions } from '@stowage/api-client/rules';
import type { Actor } from '../../base/actor';
import type { Deps } from '../../base/deps';
import {
  actorOfApiKey,
  createApiKey,
  listApiKeys,
  revokeApiKey,
} from '../../features/keys/api-keys';
import { mintEmbedToken } from '../../features/keys/embed-tokens';
import { MAX_TOKEN_SECONDS } from '../../features/keys/token-request';
import type { WriteDeps } from '../../tree/transactions';

const KEY_NAME = 'Demo snippet';

/** A component that shows the demo's files in any React app, with no backend of its own. */
export async function demoSnippet(deps: WriteDeps & Deps<'log'>, owner: Actor): Promise<string> {
  for (const { id, name } of await listApiKeys(deps, owner)) {
    if (name === KEY_NAME) await revokeApiKey(deps, owner, id);
  }
  const { secret } = await createApiKey(deps, owner, { name: KEY_NAME });
  const { token } = await mintEmbedToken(deps, await actorOfApiKey(deps, secret), {
    subject: 'demo',
    root: '/',
    permissions: defaultApiKeyPermissions(),
    expiresIn: MAX_TOKEN_SECONDS,
  });

  return `import { CdnProvider, FileBrowser } from '@stowage/react-storage';
import '@stowage/react-storage/styles.css';

const token = '${token}';

export function Files() {
  return (
    <CdnProvider baseUrl="${deps.config.publicUrl}" getToken={async () => token}>
      <FileBrowser />
    </CdnProvider>
  );
}`;
}
