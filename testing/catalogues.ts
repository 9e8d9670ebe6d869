import { auditMessages } from '../packages/react-analytics/src/activity/audit-messages';
import { english as analytics } from '../packages/react-analytics/src/messages';
import { activityMessages } from '../packages/react-core/src/messages/activity-messages';
import { coreMessages } from '../packages/react-core/src/messages/core-messages';
import { createLanguage } from '../packages/react-core/src/messages/language';
import { detailsMessages } from '../packages/react-storage/src/messages/details-messages';
import { editorMessages } from '../packages/react-storage/src/messages/editor-messages';
import { fieldListMessages } from '../packages/react-storage/src/messages/field-list-messages';
import { lazyMessages } from '../packages/react-storage/src/messages/lazy-messages';
import { shareMessages } from '../packages/react-storage/src/messages/share-messages';
import { english as workspace } from '../packages/react-workspace/src/messages/use-messages';

const english = createLanguage('en');

/** The errors whose code says it all. The others' messages name a field or a limit, and stay the server's. */
const refusals = {
  network: 'The server could not be reached.',
  timeout: 'The request took too long.',
  unauthenticated: 'Sign in to go on.',
  invalid_credentials: 'The email or the password is wrong.',
  invalid_token: 'Your access has expired or been revoked.',
  invalid_code: 'The code is wrong, has expired or has been used.',
  wrong_password: 'The password is wrong.',
  forbidden: 'You have no permission for this.',
  not_found: 'It has been deleted, or does not exist.',
  email_taken: 'An account with this email already exists.',
  path_taken: 'Something with this name already exists there.',
  domain_taken: 'Another workspace has this domain.',
  already_member: 'This person is already in the workspace.',
  registration_closed: 'This server is by invitation only, and this address has none.',
  stale_etag: 'Someone else has changed this since you opened it.',
  stale_revision: 'Someone else has changed these settings since you opened them.',
  quota_exceeded: 'There is no room for this. Old versions and the trash count too.',
  locked: 'It is locked, or something in it is.',
  rate_limited: 'Too many attempts. Try again later.',
  too_many_requests: 'Too many requests. Try again shortly.',
  overloaded: 'The server is busy. Try again shortly.',
  unavailable: 'The server is unavailable. Try again shortly.',
  disk_full: "The server's disk is full. Tell its operator.",
  internal: 'The server failed. Its log has the cause.',
};

/** All the English of the widgets, by the name of each pack's file. */
export const WIDGET_CATALOGUES = {
  core: { ...coreMessages, ...activityMessages, refusals },
  storage: {
    ...lazyMessages(english),
    ...editorMessages,
    ...fieldListMessages(english),
    ...shareMessages(english),
    ...detailsMessages(english),
  },
  analytics: { ...analytics(), ...auditMessages },
  workspace: workspace(),
};
