// The one door to what the built-in actions do, which keeps it and its dialogs out of the first paint.
export { kitFrom } from './body-kit';
export { chooseColumns } from './columns-dialog';
export { confirm } from './confirm';
export { duplicate } from './duplicate';
export { MenuIcon } from './menu-icon';
export { move } from './move-dialog';
export { create } from './new-entry-dialog';
export { edit, preview } from './open-file';
export { paste } from './paste';
export { emptyTrash, purge } from './purge-dialogs';
export { rename } from './rename-dialog';
export { restore } from './restore';
export { approve, reject } from './review';
export { runOnTheRest } from './run-on-the-rest';
export { showShortcuts } from './shortcuts-dialog';
export { tag } from './tags-dialog';
export { trash } from './trash';
export { chooseFiles } from './upload';
