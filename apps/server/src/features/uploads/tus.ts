import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';
import { DataStore, type Locker, Server, TUS_RESUMABLE, Upload } from '@tus/server';
import type { Actor } from '../../base/actor';
import { SECOND } from '../../base/clock';
import { type ErrorCode, Refusal } from '../../base/errors';
import type { StoreDeps } from '../../tree/transactions';
import { appendToUpload, beginUpload, endUpload, getUpload, UPLOAD_LIFETIME } from './resumable';

const TUS_PATH = '/v1/cdn/storage/tus';

export const TUS_EXTENSIONS = ['creation', 'termination', 'expiration'];

const PART_TYPE = 'application/offset+octet-stream';

/** Our codes for the library's own refusals. Any other is bad input. */
const CODE_OF_STATUS: Partial<Record<number, ErrorCode>> = {
  404: 'not_found',
  409: 'offset_mismatch',
  410: 'not_found',
  413: 'too_large',
};

/** Answers one tus request. Its store knows only this actor's uploads, which authorises each method. */
export async function answerTus(
  deps: StoreDeps,
  actor: Actor,
  request: Request,
  { locker, stopping }: { locker: Locker; stopping: AbortSignal },
): Promise<Response> {
  requireProtocol(request);
  const server = new Server({
    path: TUS_PATH,
    datastore: new ActorStore(deps, actor, stopping),
    locker,
    // How long a request that has been asked to hurry goes on reading.
    lockDrainTimeout: SECOND,
    relativeLocation: true,
    namingFunction: () => randomUUID(),
    onResponseError(_request, error) {
      // Ours go to the API's error handler. The library's own have a status, and become a reply.
      if (!('status_code' in error)) throw error;
      return undefined;
    },
  });
  const response = await server.handleWeb(request);
  if (response.ok) return response;
  throw new Refusal(
    CODE_OF_STATUS[response.status] ?? 'invalid_input',
    (await response.text()).trim(),
  );
}

/** tus 1.0 gives each of these a status of its own, where the library answers 400. */
function requireProtocol({ method, headers }: Request): void {
  if (headers.get('tus-resumable') !== TUS_RESUMABLE) {
    throw new Refusal('unsupported_version', `Send Tus-Resumable: ${TUS_RESUMABLE}.`, {
      headers: { 'tus-version': TUS_RESUMABLE },
    });
  }
  if (method === 'PATCH' && headers.get('content-type') !== PART_TYPE) {
    throw new Refusal('type_not_allowed', `Send a part as ${PART_TYPE}.`);
  }
}

class ActorStore extends DataStore {
  override extensions = TUS_EXTENSIONS;

  constructor(
    readonly deps: StoreDeps,
    readonly actor: Actor,
    readonly stopping: AbortSignal,
  ) {
    super();
  }

  override async create(upload: Upload) {
    const { id, size = 0, metadata = {} } = upload;
    await beginUpload(this.deps, this.actor, { id, size, metadata });
    return upload;
  }

  override async getUpload(id: string) {
    const { size, received, metadata, expiresAt } = await getUpload(this.deps, this.actor, id);
    const creation_date = new Date(expiresAt - UPLOAD_LIFETIME).toISOString();
    return new Upload({
      id,
      size,
      offset: received,
      metadata: JSON.parse(metadata),
      creation_date,
    });
  }

  override write(body: Readable, id: string, start: number) {
    const part = { id, start, content: untilBroken(body) };
    return appendToUpload(this.deps, this.actor, part, this.stopping);
  }

  override remove(id: string) {
    return endUpload(this.deps, this.actor, id);
  }

  override getExpiration() {
    return UPLOAD_LIFETIME;
  }
}

/** What arrived before a connection dropped is kept: that is the point of resuming. */
async function* untilBroken(content: Readable): AsyncGenerator<Uint8Array> {
  try {
    // Destroyed by a failing store, it would make the library blame the client, who would give up.
    yield* content.iterator({ destroyOnReturn: false });
  } catch {
    return;
  }
}
