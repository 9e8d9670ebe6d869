// One chunk for the calls that are not about files.
export { accountCalls } from './accounts';
export { deliveryCalls } from './delivery';
export { invitationCalls, notificationCalls } from './invitations';
export { apiKeyCalls, tokenCalls } from './keys';
export { memberCalls, userCalls } from './members';
export { trafficCalls } from './traffic/calls';
export { workspaceCalls } from './workspaces';
