export { type ChangeWatcher, watchChanges } from './live/watch-changes';
