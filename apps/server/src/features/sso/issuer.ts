// The authorization code flow of OpenID Connect, with PKCE, a state and a nonce.
import * as oidc from 'openid-client';
import type { OidcSettings } from '../../base/config';
import { SignInFailure } from './failure';

const TIMEOUT_SECONDS = 10;

/** How long the issuer's metadata is used before it is fetched again, in milliseconds. */
const METADATA_LIFETIME = 3_600_000;

/** What ties the issuer's answer to the browser that asked. */
export interface Checks {
  state: string;
  nonce: string;
  verifier: string;
}

/** Someone as the issuer knows them. */
export interface Identity {
  issuer: string;
  subject: string;
  email: unknown;
  isEmailVerified: boolean;
  name: unknown;
}

export class Issuer {
  #discovery?: { configuration: Promise<oidc.Configuration>; at: number };

  constructor(
    private readonly settings: OidcSettings,
    private readonly redirectUri: string,
  ) {}

  /** Gives the address to send the browser to, and what that browser must bring back. */
  async begin(): Promise<{ url: string; checks: Checks }> {
    const checks = {
      state: oidc.randomState(),
      nonce: oidc.randomNonce(),
      verifier: oidc.randomPKCECodeVerifier(),
    };
    const url = oidc.buildAuthorizationUrl(await this.#configuration(), {
      redirect_uri: this.redirectUri,
      scope: 'openid email profile',
      state: checks.state,
      nonce: checks.nonce,
      code_challenge: await oidc.calculatePKCECodeChallenge(checks.verifier),
      code_challenge_method: 'S256',
    });
    return { url: url.href, checks };
  }

  async finish(answer: URLSearchParams, { state, nonce, verifier }: Checks): Promise<Identity> {
    if (answer.get('state') !== state) throw new SignInFailure('expired');
    if (answer.get('error') === 'access_denied') throw new SignInFailure('denied');

    const configuration = await this.#configuration();
    const tokens = await oidc.authorizationCodeGrant(
      configuration,
      new URL(`${this.redirectUri}?${answer}`),
      { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: verifier },
    );
    // Expecting a nonce has made the library insist on an ID token.
    const claims = tokens.claims() as oidc.IDToken;
    const isWhole = claims.email !== undefined && claims.email_verified !== undefined;
    const fetched =
      !isWhole && configuration.serverMetadata().userinfo_endpoint
        ? await oidc.fetchUserInfo(configuration, tokens.access_token, claims.sub)
        : undefined;
    // An address and the word that it is verified must come from the same place.
    const profile = fetched?.email ? fetched : claims;
    return {
      issuer: claims.iss,
      subject: claims.sub,
      email: profile.email,
      // Some issuers send it as text.
      isEmailVerified: String(profile.email_verified) === 'true',
      name: profile.name ?? claims.name,
    };
  }

  /** Fetched when first needed, so that the server starts and serves while the issuer is down. */
  #configuration(): Promise<oidc.Configuration> {
    const now = performance.now();
    if (!this.#discovery || now - this.#discovery.at > METADATA_LIFETIME) {
      const configuration = discover(this.settings).catch((error) => {
        this.#discovery = undefined;
        throw error;
      });
      this.#discovery = { configuration, at: now };
    }
    return this.#discovery.configuration;
  }
}

function discover({ issuer, clientId, clientSecret }: OidcSettings) {
  const url = new URL(issuer);
  const authentication = clientSecret ? authenticationBy(clientSecret) : oidc.None();
  return oidc.discovery(url, clientId, undefined, authentication, {
    timeout: TIMEOUT_SECONDS,
    // The settings allow plain HTTP on loopback alone.
    execute: url.protocol === 'http:' ? [oidc.allowInsecureRequests] : [],
  });
}

/** Issuers disagree on how Basic escapes a secret, so it goes in the body wherever that is offered. */
function authenticationBy(secret: string): oidc.ClientAuth {
  return (server, ...request) => {
    const takesBody = server.token_endpoint_auth_methods_supported?.includes('client_secret_post');
    return (takesBody ? oidc.ClientSecretPost : oidc.ClientSecretBasic)(secret)(server, ...request);
  };
}
