// One chunk for the calls that a file browser does without.
export { accountCalls } from './accounts';
export { activityCalls } from './activity';
export { deliveryCalls } from './delivery';
export { follow } from './files/follow';
export { invitationCalls, notificationCalls } from './invitations';
export { apiKeyCalls, tokenCalls } from './keys';
export { memberCalls, userCalls } from './members';
export { securityCalls } from './security';
export { shareCalls } from './shares';
export { siteCalls } from './sites';
export { trafficCalls } from './traffic/calls';
export { webhookCalls } from './webhooks';
export { workspaceCalls } from './workspaces';
