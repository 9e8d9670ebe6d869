export interface Person {
  id: string;
  name: string;
  role: 'client' | 'staff';
}

export interface Session {
  stowageUrl: string;
  person: Person;
  people: Person[];
}

export async function getSession(): Promise<Session> {
  return (await fetch('/api/session')).json();
}

export async function signInAs(id: string): Promise<Session> {
  await post('/api/session', { id });
  return getSession();
}

export const getToken = () => post('/api/stowage-token');

export const openYear = (client: string, year: number) => post('/api/years', { client, year });

async function post(path: string, body = {}): Promise<string> {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(path, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.text();
}
