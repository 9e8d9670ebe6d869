import { can, type Permission, type Role } from './permissions';

/** Whoever is acting. A key or a token has no role. */
interface Caller {
  readonly subject: string;
  readonly role: Role | null;
  readonly permissions: readonly Permission[];
}

export function canInvite(caller: Caller): boolean {
  return caller.role !== null || can(caller, 'members:manage');
}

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

export function canChangeRole(caller: Caller, member: { role: Role }): boolean {
  return caller.role === 'owner' && member.role !== 'owner';
}

export function canLeave(caller: Caller): boolean {
  return caller.role === 'admin' || caller.role === 'member';
}

export function canDeleteWorkspace(caller: Caller): boolean {
  return caller.role === 'owner';
}

/** Only people handle keys. Otherwise a leaked credential could make one that outlives it. */
export function canManageKeys(caller: Caller): boolean {
  return caller.role !== null && can(caller, 'settings:manage');
}
