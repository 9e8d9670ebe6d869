import type { Language } from '@stowage/react-core';

export const reviewMessages = ({ plural }: Language) => ({
  statusAvailable: 'Available',
  statusPending: 'In review',
  statusRejected: 'Rejected',
  rejectedFor: (reason: string | null) => (reason ? `Rejected: ${reason}` : 'Rejected'),
  pendingHint: 'It is waiting for review, and only a reviewer can open it until then.',
  rejectedHint: (reason: string | null) =>
    reason ? `It was rejected: ${reason}` : 'It was rejected, and only a reviewer can open it.',

  waitingForReview: (count: number) =>
    plural(count, {
      one: '# file is waiting for review.',
      other: '# files are waiting for review.',
    }),
  startReview: 'Review',
  nothingToReview: 'Nothing is waiting for review',
  approveTitle: (subject: string) => `Approve ${subject}?`,
  approveWarning: 'What is approved is served like any other file. This cannot be undone.',
  approved: (subject: string) => `Approved ${subject}`,
  approveFailed: (subject: string) => `Failed to approve ${subject}`,
  rejectTitle: (subject: string) => `Reject ${subject}?`,
  rejectWarning: 'What is rejected stays listed, and only a reviewer can open it.',
  rejectReason: 'Reason',
  rejectReasonHint: 'Whoever uploaded it is shown this.',
  rejected: (subject: string) => `Rejected ${subject}`,
  rejectFailed: (subject: string) => `Failed to reject ${subject}`,
  decidedByOther: 'Nothing was left to decide. Someone else may have done so.',
});
