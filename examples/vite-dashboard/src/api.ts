export interface Customer {
  id: string;
  name: string;
}

export interface Session {
  stowageUrl: string;
  customer: Customer;
  customers: Customer[];
}

export async function getSession(): Promise<Session> {
  return (await fetch('/api/session')).json();
}

export async function signInAs(id: string): Promise<Session> {
  await fetch(`/api/session/${id}`, { method: 'POST' });
  return getSession();
}

export async function getToken(): Promise<string> {
  const response = await fetch('/api/stowage-token', { method: 'POST' });
  if (!response.ok) throw new Error(await response.text());
  return response.text();
}
