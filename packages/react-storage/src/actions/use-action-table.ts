import {
  useCdn,
  useCoreMessages,
  useErrorText,
  useFormat,
  useServerConfig,
  useTranslate,
} from '@stowage/react-core';
import { useBrowser } from '../context/store-context';
import { useStorageMessages } from '../messages/storage-messages';
import { namesAlong } from '../queries/labels';
import type { FileAction } from '../tables/file-action';
import { shape } from '../tables/shaping';
import { clipboardActions } from './clipboard-actions';
import { useFolderActions } from './folder-actions';
import type { TableKit } from './kit';
import { reviewActions } from './review-actions';
import { useRowActions } from './row-actions';
import { useViewActions } from './view-actions';

/** The built-in actions as the host has shaped them, in the order in which they are shown. */
export function useActionTable(): readonly FileAction[] {
  const cdn = useCdn();
  const messages = useStorageMessages();
  const features = useServerConfig().data?.features;
  const { actions, icons } = useBrowser(({ options: { actions, icons } }) => ({ actions, icons }));
  const kit: TableKit = {
    cdn,
    messages,
    core: useCoreMessages(),
    translate: useTranslate(),
    format: useFormat(),
    errorText: useErrorText(),
    folderName: (path) => namesAlong(cdn, path).at(-1) ?? messages.home,
    supports: (feature) => features?.includes(feature),
  };
  const builtIn = [
    ...reviewActions(kit),
    ...useRowActions(kit),
    ...clipboardActions(kit),
    ...useViewActions(kit),
    ...useFolderActions(kit),
  ];

  const table = shape('actions', builtIn, actions);
  // To cut is to move, so a host that has taken the one away has taken the other.
  const canMove = table.some(({ id, disabled }) => id === 'move' && !disabled);
  return table
    .filter(({ id }) => canMove || id !== 'cut')
    .map((action) =>
      icons?.[action.id] === undefined ? action : { ...action, icon: icons[action.id] },
    );
}
