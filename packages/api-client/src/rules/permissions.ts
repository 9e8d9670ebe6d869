/** Everything that a caller can be allowed to do in a workspace. */
export const PERMISSIONS = [
  'files:read',
  'files:write',
  'files:delete',
  'files:purge',
  'files:publish',
  'files:lock',
  'files:annotate',
  'files:review',
  'files:share',
  'analytics:read',
  'members:read',
  'members:manage',
  'settings:read',
  'settings:manage',
] as const;

export type Permission = (typeof PERMISSIONS)[number];

export type FilePermission = Extract<Permission, `files:${string}`>;

/** Whether a permission is one that a grant can hold. */
export function isFilePermission(permission: Permission): permission is FilePermission {
  return permission.startsWith('files:');
}

export type Role = 'owner' | 'admin' | 'member';

/** Whether a permission concerns the workspace as a whole, so that no one folder can confine it. */
export function isWorkspaceWide(permission: Permission): boolean {
  return permission.startsWith('members:') || permission.startsWith('settings:');
}

/** What an API key may do unless it is made with a list of its own. */
export function defaultApiKeyPermissions(): Permission[] {
  return PERMISSIONS.filter((permission) => !isWorkspaceWide(permission));
}

/** What a signed-in person with this role may do. */
export function permissionsOfRole(role: Role): Permission[] {
  const isForManagers = (name: Permission) => name.endsWith(':manage') || name === 'files:lock';
  return PERMISSIONS.filter((permission) => role !== 'member' || !isForManagers(permission));
}

/** Whether a caller holds a permission. The server and the widgets both ask here. */
export function can(
  caller: { readonly permissions: readonly Permission[] },
  permission: Permission,
): boolean {
  return caller.permissions.includes(permission);
}
