import { useMessages } from '@stowage/react-core';
import type { auditMessages } from './activity/audit-messages';

export const english = () => ({
  title: 'Traffic Overview',
  sampleData: 'Sample data',

  range: 'Time range',
  presets: {
    '1h': 'Last hour',
    '24h': 'Last 24 hours',
    '3d': 'Last 3 days',
    '7d': 'Last 7 days',
    '30d': 'Last 30 days',
  },
  allTime: 'All time',
  customRange: 'Custom range',
  from: 'From',
  to: 'To',
  apply: 'Apply',
  timeMissing: 'Enter a date and a time',
  yearOutOfRange: (first: number, last: number) => `The year must be from ${first} to ${last}`,
  rangeBackwards: 'The end must be after the start',

  summary: 'Summary',
  metrics: {
    memory: 'Average Memory Usage',
    uploads: 'Uploads to Workspace',
    responseTime: 'Average Response Time',
    imageOperations: 'Image Operations',
    savedBytes: 'Bytes Saved',
    traffic: 'Total Traffic',
  },
  outgoing: 'Outgoing',
  incoming: 'Incoming',
  memoryUnit: 'Show memory',
  asPercentage: 'As Percentage',
  asBytes: 'As Bytes',
  percent: (value: string) => `${value}%`,
  milliseconds: (value: string) => `${value} ms`,
  notStarted: 'This period has not started yet',

  noRequests: 'No requests in this period',
  firstRequest: 'Upload a file, then open its URL. Both will show here.',
  copyCommand: 'Copy the command',

  responses: 'Responses',
  requests: 'Requests',
  cacheHitRatio: 'Cache Hit Ratio',
  statuses: {
    '2xx': '2xx Success',
    '3xx': '3xx Redirect or not modified',
    '4xx': '4xx Client error',
    '5xx': '5xx Server error',
  },
  topFiles: 'Top Files',
  rankBy: 'Rank by',
  bytes: 'Bytes',
  noTopFiles: 'No file was delivered in this period',

  logs: 'Logs',
  logsSubtitle: 'Recent http requests to your workspace',
  columns: {
    id: 'ID',
    date: 'Date',
    method: 'Method',
    path: 'Path',
    optimized: 'Optimized',
    host: 'Host',
    time: 'Time (ms)',
    sentBytes: 'Sent Bytes',
    receivedBytes: 'Received Bytes',
    savedBytes: 'Saved Bytes',
  },
  yes: 'Yes',
  no: 'No',
  notOptimized: '-',
  searchLogs: 'Search by path or host...',
  sortBy: 'Sort By',
  sorts: {
    newest: 'Newest first',
    oldest: 'Oldest first',
    largest: 'Most bytes sent',
    smallest: 'Fewest bytes sent',
  },
  filterBy: 'Filter By',
  filters: { all: 'All', image: 'Image Operations', file: 'File Access', upload: 'Uploads' },
  noLogs: 'No requests to show',
  logsPruned: 'These requests are no longer in the log',
  somePruned: 'Rows this old have been pruned from the log. The totals still count them.',
  preview: 'Preview',
  noMatches: 'No requests match',
  noMatchesHint: 'Try another search, filter or time range.',
  moreLogsFailed: 'The next rows could not be loaded.',
  stoppedShort: (count: string) =>
    `Only the newest ${count} requests were looked at. Choose an earlier range to reach older ones.`,

  exportCsv: 'Export CSV',
  exportFileName: 'traffic-logs.csv',
  exported: 'Logs exported',
  exportCut: (count: string) =>
    `The file holds the first ${count} rows. Choose a shorter range for the rest.`,
  nothingToExport: 'There are no rows to export',
  exportFailed: 'The logs could not be exported',
  csvColumns: { kind: 'Kind', status: 'Status', cache: 'Cache', subject: 'Subject' },

  activityPath: 'Path of a folder or file...',
  activityView: 'Activity of',
  activityViews: { files: 'Files', workspace: 'Workspace' },
  activityWho: 'Who',
  activityEveryone: 'Everyone',
  activityAllActions: 'All actions',
  activityGroups: {
    changes: 'All changes',
    writes: 'Added or overwritten',
    moves: 'Moved or renamed',
    deletes: 'Deleted or restored',
    access: 'Access and locks',
    reviews: 'Approved or rejected',
    downloads: 'Downloaded or viewed',
  },
  activityEntry: 'File or folder',
  activityOnlyOf: (path: string) => `Show only the activity of ${path}`,
  activityOneEntry: 'One file or folder',
  activityShowAll: 'Show all files',
  activityNoneHint: 'Uploads, changes and downloads will show here as they happen.',
  activityNoMatches: 'No activity matches these filters',
  activityClearFilters: 'Clear filters',
});

export type AnalyticsMessages = ReturnType<typeof english> & typeof auditMessages;

declare module '@stowage/react-core' {
  interface Messages {
    analytics: AnalyticsMessages;
  }
}

export function useAnalyticsMessages(): ReturnType<typeof english> {
  return useMessages('analytics', english);
}
