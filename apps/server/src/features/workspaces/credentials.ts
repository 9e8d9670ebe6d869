import { bearerOf, type Credential, namedWorkspace } from '../../http/authentication';
import { identifyUser } from '../accounts/credentials';
import { actorOfMember } from './membership';

/** A session's cookie, in the workspace that the request names or that its person chose last. */
export const memberCredential: Credential = {
  callers: ['actor'],
  appliesTo: (request) => bearerOf(request) === undefined,
  async identify(deps, request) {
    const user = await identifyUser(deps, request);
    return { actor: await actorOfMember(deps, user, namedWorkspace(request) ?? user.workspaceId) };
  },
};
