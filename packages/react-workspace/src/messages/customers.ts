export const customerMessages = {
  customers: 'Customers',
  customersHint:
    "Each folder that has been a token's root. Storage is as it is now, and traffic is for the period.",
  noCustomers: 'No customers yet',
  noCustomersHint: 'A folder is listed here once your backend has minted a token for it.',
  moreCustomers: 'Show more',
  usagePeriod: 'Period',
  thisMonth: 'This month',
  lastMonth: 'Last month',
  allTime: 'All time',
  customerStorage: 'Storage',
  customerRequests: 'Requests',
  customerTraffic: 'Traffic',
  customerFiles: (count: number, text: string) => `${text} ${count === 1 ? 'file' : 'files'}`,
  bytesSent: (size: string) => `${size} sent`,
  bytesReceived: (size: string) => `${size} received`,
  inTrash: 'In the trash',

  revokeTokens: 'Revoke tokens',
  revokeTokensQuestion: (name: string) =>
    `Every token minted so far for "${name}" stops working at once. The files stay, and your backend can mint new tokens.`,
  tokensRevoked: 'Tokens revoked',
  revokeTokensFailed: 'Failed to revoke the tokens',

  erase: 'Erase',
  eraseQuestion: (name: string) => `Erase "${name}"?`,
  eraseWarning: (path: string, size: string) =>
    `${path} and all that is in it (${size}) will be deleted for good, with its versions, its trash, its usage and its names in the logs. Its tokens stop working. This cannot be undone.`,
  eraseFailed: 'Failed to erase the customer',
  erasing: (name: string) => `Erasing "${name}". This goes on if you leave the page.`,
  erasingStalled: (name: string) =>
    `"${name}" is out of reach, but erasing it keeps failing. It is being tried again, and the server's log says why.`,
  erased: (name: string) => `"${name}" has been erased.`,
};
