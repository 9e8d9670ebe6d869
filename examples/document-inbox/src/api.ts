export const STATUSES = { new: 'New', accepted: 'Accepted', returned: 'Returned' };

export interface Review {
  status: keyof typeof STATUSES;
  note: string;
}

/** By a file's `id`. */
export type Reviews = Record<string, Review | undefined>;

export async function getInbox(): Promise<{ stowageUrl: string; reviews: Reviews }> {
  return (await call('/api/inbox')).json();
}

export async function saveReview(ids: string[], review: Review): Promise<Reviews> {
  const body = JSON.stringify({ ids, ...review });
  const headers = { 'content-type': 'application/json' };
  return (await call('/api/reviews', { method: 'POST', headers, body })).json();
}

export async function getToken(): Promise<string> {
  return (await call('/api/stowage-token', { method: 'POST' })).text();
}

async function call(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(path, init);
  if (!response.ok) throw new Error(await response.text());
  return response;
}
