import { can, type Permission, type Role } from './permissions';

/** Whoever is acting. A key or a token has no role. */
export interface Caller {
  readonly subject: string;
  readonly role: Role | null;
  readonly permissions: readonly Permission[];
}

/** Any person in the workspace may. A key or a token needs `members:manage`. */
export function canInvite(caller: Caller): boolean {
  return caller.role !== null || can(caller, 'members:manage');
}

/** Whoever manages members may, and so may the person who sent it. */
export function canRevokeInvitation(caller: Caller, invitation: { inviterId: string }): boolean {
  return (
    can(caller, 'members:manage') ||
    (caller.role !== null && invitation.inviterId === caller.subject)
  );
}

/** The Owner may kick anyone else. Others who manage members may kick only plain ones. */
export function canKick(caller: Caller, member: { role: Role }): boolean {
  return (
    canChangeRole(caller, member) || (member.role === 'member' && can(caller, 'members:manage'))
  );
}

/** Only the Owner promotes and demotes. */
export function canChangeRole(caller: Caller, member: { role: Role }): boolean {
  return caller.role === 'owner' && member.role !== 'owner';
}

/** The Owner can't leave, and a key or a token is no member. */
export function canLeave(caller: Caller): boolean {
  return caller.role === 'admin' || caller.role === 'member';
}

/** Only the Owner may. */
export function canDeleteWorkspace(caller: Caller): boolean {
  return caller.role === 'owner';
}

/** Only people handle keys. Otherwise a leaked credential could make one that outlives it. */
export function canManageKeys(caller: Caller): boolean {
  return caller.role !== null && can(caller, 'settings:manage');
}
