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

/** A page that shows the demo's files, with no backend of its own. */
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
  return pageWith(deps.config.publicUrl, token);
}

export function pageWith(publicUrl: string, token: string): string {
  return `<!doctype html>
<script type="module" src="${publicUrl}/embed/v1/elements.js"></script>
<stowage-file-browser token="${token}"></stowage-file-browser>`;
}
