import { type CdnClient, createCdnClient, unwrap } from '../packages/api-client/src/index';

/** A client that is signed in as a new person, and the server's own address. See ./backend.js. */
export async function newPerson(name: string) {
  const response = await fetch('/people', { method: 'POST', body: JSON.stringify({ name }) });
  if (!response.ok) throw new Error('This story needs its server. Run `npm run storybook`.');
  const { baseUrl, serverUrl }: { baseUrl: string; serverUrl: string } = await response.json();
  return { client: createCdnClient({ baseUrl: location.origin + baseUrl }), serverUrl };
}

/** Creates a workspace, and makes it the person's choice. */
export async function newWorkspace({ workspaces }: CdnClient, name = 'Sample Workspace') {
  const path = `sample-${crypto.randomUUID().slice(0, 6)}`;
  const { id } = await unwrap(workspaces.create({ name, path }));
  await unwrap(workspaces.choose(id));
}

/** Invites a new person to the owner's workspace, and accepts for them. */
export async function newMember(owner: CdnClient, role: 'admin' | 'member') {
  const { client } = await newPerson(role === 'admin' ? 'Sample Admin' : 'Sample Member');
  const { id, email } = await unwrap(client.auth.me());
  await unwrap(owner.invitations.create(email));
  const [notification] = await unwrap(client.notifications.list());
  await unwrap(client.invitations.accept(notification?.invitationToken ?? ''));
  if (role === 'admin') await unwrap(owner.members.promote(id));
  return client;
}
