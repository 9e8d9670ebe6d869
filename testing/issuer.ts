import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import Provider from 'oidc-provider';

const CLIENT = { client_id: 'stowage', client_secret: 'a secret, with + and %' };

const FORM = `<!doctype html><title>Issuer</title><form method="post">
<label>Account <input name="account"></label><button>Continue</button></form>`;

/**
 * A real OpenID provider on loopback, which insists on PKCE. `accounts` maps a subject to its claims.
 * Its one page asks for a subject, and denies one that it doesn't know. Start a server with `env`,
 * and then `admit` that server.
 */
export async function startIssuer() {
  const accounts = new Map();
  const http = createServer();
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${http.address().port}`;
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });

  function admit(server) {
    const provider = new Provider(url, {
      clients: [{ ...CLIENT, redirect_uris: [`${server.url}/v1/auth/oidc/callback`] }],
      clientDefaults: { id_token_signed_response_alg: 'ES256' },
      jwks: { keys: [privateKey.export({ format: 'jwk' })] },
      cookies: { keys: ['for tests'] },
      claims: { email: ['email', 'email_verified'], profile: ['name'] },
      features: { devInteractions: { enabled: false } },
      pkce: { required: () => true },
      ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
      findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...accounts.get(sub) }) }),
    });
    const answer = provider.callback();

    async function resultFor(accountId) {
      if (!accounts.has(accountId)) return { error: 'access_denied' };
      const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
      grant.addOIDCScope('openid email profile');
      return { login: { accountId }, consent: { grantId: await grant.save() } };
    }

    http.on('request', async (request, response) => {
      if (!request.url.startsWith('/interaction/')) return answer(request, response);
      if (request.method === 'GET')
        return response.setHeader('content-type', 'text/html').end(FORM);
      const accountId = new URLSearchParams(await text(request)).get('account');
      await provider.interactionFinished(request, response, await resultFor(accountId));
    });
  }

  return {
    url,
    accounts,
    admit,
    env: {
      OIDC_ISSUER: url,
      OIDC_CLIENT_ID: CLIENT.client_id,
      OIDC_CLIENT_SECRET: CLIENT.client_secret,
      OIDC_LABEL: 'Acme ID',
    },
    stop() {
      http.close();
      http.closeAllConnections();
    },
  };
}
