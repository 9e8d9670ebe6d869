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

export interface Ticket {
  subject: string;
  /** The files' ids. */
  attachments: string[];
}

export const getToken = () => post('/api/stowage-token');
export const getFormToken = () => post('/api/form-token');
export const sendTicket = (ticket: Ticket) => post('/api/tickets', ticket);

async function post(path: string, body = {}): Promise<string> {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(path, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.text();
}
