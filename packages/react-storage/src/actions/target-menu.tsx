import { PointMenu } from '@stowage/react-core/menu';
import type { Point } from '../browser/use-browser';
import { useStorageMessages } from '../messages';
import type { Target } from './target';
import { useCommands } from './use-commands';

interface TargetMenuProps {
  target: Target;
  point: Point;
  onClose(): void;
}

/** The context menu of a row or of the selection, in the trash or outside. */
export function TargetMenu({ target, point, onClose }: TargetMenuProps) {
  const messages = useStorageMessages();
  const can = useCommands(target);
  return (
    <PointMenu
      label={target.entry ? messages.actionsFor(target.entry.name) : messages.selectionActions}
      {...point}
      groups={[
        [can.open, can.details].flat(),
        [can.rename, can.edit, can.download].flat(),
        [can.copyUrl, can.copyUuid].flat(),
        [can.duplicate, can.move, can.restore].flat(),
        can.hosts,
        [can.trash, can.purge].flat(),
      ]}
      onClose={onClose}
    />
  );
}
