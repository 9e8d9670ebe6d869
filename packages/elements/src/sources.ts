import type { ProviderProps } from './definitions';

/** The origin that has served this script, if a Stowage server has. */
const SERVED_BY = /^(http.*)\/embed\/v1\//.exec(import.meta.url)?.[1];

/** Whose files an element shows, and on which server. */
export type Source = ReturnType<typeof sourceOf>;

export function sourceOf(props: ProviderProps) {
  const { baseUrl = SERVED_BY, tokenUrl, getToken, token, identity, workspaceId } = props;
  return {
    ...{ baseUrl, getToken, token, identity, workspaceId },
    // Resolved now, since a page may change its address later.
    tokenUrl: tokenUrl && new URL(tokenUrl, document.baseURI).href,
  };
}

export function isSameSource(one: Source, other: Source): boolean {
  return (Object.keys(one) as (keyof Source)[]).every((name) => one[name] === other[name]);
}

/** None for a source that goes by the session's cookie. */
export function tokenFetcherOf({ getToken, token, tokenUrl }: Source): Source['getToken'] {
  if (getToken) return getToken;
  if (!tokenUrl) return token ? async () => token : undefined;
  return async () => {
    const response = await fetch(tokenUrl, { method: 'POST' });
    if (!response.ok) throw new Error(`POST ${tokenUrl} answered ${response.status}`);
    return (await response.text()).trim();
  };
}
