export { type ActivityList, useActivity } from './activity/use-activity';
export { useActivityExport } from './activity/use-activity-export';
export { type ActivityWords, useActivityWords } from './activity/use-activity-words';
