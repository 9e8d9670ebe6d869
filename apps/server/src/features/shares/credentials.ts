import { Refusal } from '../../base/errors';
import { bearerOf, type Credential } from '../../http/authentication';
import { actorOfVisitorToken, isVisitorToken } from './visitor-tokens';

/**
 * All that a visitor may call, by operation. `files:read` alone would also show the trash, old
 * versions and who did what, and a route that is added later is closed to them until it is listed.
 */
const OPEN_TO_VISITORS = new Set([
  'getActor',
  ...['listEntries', 'getEntry', 'signUrl', 'readFile', 'createZipUrl'],
  ...['nameVisitor', 'uploadFile', 'createResumableUpload', 'continueUpload', 'cancelUpload'],
  ...['getUploadOffset', 'overrideUploadMethod', 'getUploadedEntry'],
  ...['listUploadParts', 'listUnfinishedUploads'],
]);

export const visitorCredential: Credential = {
  callers: ['actor'],
  appliesTo: (request) => isVisitorToken(bearerOf(request) ?? ''),
  async identify(deps, request) {
    const actor = await actorOfVisitorToken(deps, bearerOf(request) ?? '');
    if (OPEN_TO_VISITORS.has(request.routeOptions.schema?.operationId ?? '')) return { actor };
    throw new Refusal('forbidden', "A share link doesn't allow this.");
  },
};
