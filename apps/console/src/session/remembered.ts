import type { User, Workspace } from '@stowage/api-client';
import { stored } from '../stored';

export type WorkspaceSummary = Pick<Workspace, 'id' | 'name' | 'logo' | 'storage' | 'maxStorage'>;

/** What the browser keeps for whoever is signed in. It never holds a credential. */
export const remembered = {
  /** A change tells the other tabs that someone has signed in or out. */
  user: stored<User>('user-storage'),
  /** Fills the picker until the server answers. */
  workspaces: stored<Workspace[]>('myworkspaces-storage'),
  /** Fills the sidebar until the server answers. */
  workspace: stored<WorkspaceSummary>('workspace-storage'),
  /** This tab's own workspace, or null at the picker, so that a reload doesn't bring another tab's. */
  choice: stored<{ userId: string; workspaceId: string | null }>(
    'workspace-storage',
    'sessionStorage',
  ),
  /** When this tab last had a verification code mailed. Asking again would end that code. */
  codeMailedAt: stored<number>('user-storage', 'sessionStorage'),
};

export function rememberWorkspace({ id, name, logo, storage, maxStorage }: Workspace): void {
  remembered.workspace.write({ id, name, logo, storage, maxStorage });
}

export function rememberWorkspaces(workspaces: Workspace[]): void {
  remembered.workspaces.write(workspaces.map((workspace) => ({ ...workspace, uploadKeys: [] })));
}

/** Clears our keys if the user has changed, and leaves the origin's other keys alone. */
export function rememberUser(user: User | null): void {
  if (!user || user.id !== remembered.user.read()?.id) {
    for (const entry of Object.values(remembered)) entry.clear();
  }
  if (user) remembered.user.write(user);
}
