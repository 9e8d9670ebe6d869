import { once } from 'node:events';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { unwrap } from '../../../../../packages/api-client/src/index';
import { workspaceOwner } from '../../../../../testing/people';

export const CHROME_ACCEPT = 'image/avif,image/webp,image/apng,image/svg+xml,image/*,*/*;q=0.8';

/** A response whose body is still unread. Unlike `fetch`, this adds no header and allows any. */
export async function open(url, headers = {}, method = 'GET') {
  const [response] = await once(request(url, { headers, method }).end(), 'response');
  return response;
}

/** A response as it came over the wire. */
export async function get(url, headers?, method?) {
  const response = await open(url, headers, method);
  const bytes = await buffer(response);
  return {
    status: response.statusCode,
    headers: response.headers,
    type: response.headers['content-type'],
    cache: response.headers['x-cache'],
    bytes,
    text: bytes.toString(),
  };
}

export const statusAt = async (url, headers?) => (await get(url, headers)).status;

/** The owner of a new workspace with these settings, who can `save` others. */
export async function ownerWith(server, settings?) {
  const owner = await workspaceOwner(server);
  const save = (changes) => unwrap(owner.client.workspaces.saveSettings(changes));
  if (settings) await save(settings);
  return { ...owner, save };
}
