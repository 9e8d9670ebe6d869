import type { Result } from './result';
import type { Role } from './rules/permissions';
import type { CallOptions } from './transport/call-options';
import { nothing, type Transport } from './transport/transport';

export interface Profile {
  name: string;
  email: string;
  /** Names the avatar, for `pictureUrl`. */
  profileId: string | null;
}

export interface Member extends Profile {
  /** The user's id. */
  id: string;
  role: Role;
}

export interface KickOptions extends CallOptions {
  /** Leaves the API keys that the person made working. By default they are revoked. */
  keepKeys?: boolean;
  /** Gives every upload key a new value, since an Admin could read them. For an Owner or Admin. */
  renewUploadKeys?: boolean;
}

export interface MemberCalls {
  /** The Owner, and then the others in the order that they joined. */
  list(options?: CallOptions): Promise<Result<Member[]>>;
  /** Removes the person, with their invitations and the API keys that they made. */
  kick(userId: string, options?: KickOptions): Promise<Result>;
  /** Makes a Member an Admin. For the Owner alone, as is `demote`. */
  promote(userId: string, options?: CallOptions): Promise<Result>;
  demote(userId: string, options?: CallOptions): Promise<Result>;
  /** Makes another member the Owner. For the Owner, who becomes an Admin. */
  handOver(userId: string, options?: CallOptions): Promise<Result>;
  /** Takes the signed-in user out of the workspace, and revokes their API keys. The Owner can't leave. */
  leave(options?: CallOptions): Promise<Result>;
}

export interface UserCalls {
  /** The signed-in user, or someone who shares a workspace with them. */
  get(id: string, options?: CallOptions): Promise<Result<Profile>>;
}

export function memberCalls({ call }: Transport): MemberCalls {
  return {
    list: (options) =>
      call('GET /workspace/members', {}, options, (members) => members.map(toProfile)),
    kick: (user, { keepKeys, renewUploadKeys, ...options } = {}) =>
      call('POST /workspace/kick', { body: { user, keepKeys, renewUploadKeys } }, options, nothing),
    promote: (user, options) =>
      call('POST /workspace/promote', { body: { user } }, options, nothing),
    demote: (user, options) => call('POST /workspace/demote', { body: { user } }, options, nothing),
    handOver: (user, options) =>
      call('POST /workspace/handover', { body: { user } }, options, nothing),
    leave: (options) => call('POST /workspace/leave', {}, options, nothing),
  };
}

export function userCalls({ call }: Transport): UserCalls {
  return {
    get: (id, options) => call('GET /get/user/{id}', { params: { id } }, options, toProfile),
  };
}

function toProfile<Wire extends { profile_id: string | null }>({ profile_id, ...rest }: Wire) {
  return { ...rest, profileId: profile_id };
}
