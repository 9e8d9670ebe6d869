import { Refusal } from '../../base/errors';
import { bearerOf, type Credential } from '../../http/authentication';
import { actorOfApiKey, isApiKey } from './api-keys';
import { actorOfEmbedToken } from './embed-tokens';
import { actorOfUploadKey } from './upload-keys';

/** An API key, or an embed token that one has minted. */
export const bearerCredential: Credential = {
  callers: ['actor'],
  appliesTo: (request) => bearerOf(request) !== undefined,
  async identify(deps, request) {
    const secret = bearerOf(request) ?? '';
    return { actor: await (isApiKey(secret) ? actorOfApiKey : actorOfEmbedToken)(deps, secret) };
  },
};

export const uploadKeyCredential: Credential = {
  callers: ['uploader'],
  async identify(deps, { headers }) {
    const key = headers['x-upload-key'];
    if (!key) throw new Refusal('unauthenticated', 'Send an upload key as X-Upload-Key.');
    return { actor: await actorOfUploadKey(deps, key.toString()) };
  },
};
