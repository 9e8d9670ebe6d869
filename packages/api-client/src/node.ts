export { type Deployment, type DeployOptions, deploy } from './node/deploy';
export { type ExportOptions, exportFolder } from './node/export';
export { pull } from './node/pull';
export { type PushOptions, push } from './node/push';
export type {
  CopyAction,
  CopyOptions,
  CopyProblem,
  CopyProgress,
  CopySummary,
  MirrorOptions,
} from './node/run';
