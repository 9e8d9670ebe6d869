import { PointMenu } from '@stowage/react-core/menu';
import { useLazyMessages } from '../../messages/lazy-messages';
import { onlyNameOf, type Target } from '../../model/target';
import type { FileAction } from '../../tables/file-action';

export interface MenuRequest {
  place: 'menu' | 'background';
  target: Target;
  x: number;
  y: number;
}

interface ActionMenuProps extends MenuRequest {
  actions: readonly FileAction[];
  onChoose(action: FileAction): void;
  onClose(): void;
}

/** The context menu of a row, of the selection, or of the list's empty space. */
export default function ActionMenu({
  place,
  target,
  actions,
  onChoose,
  ...props
}: ActionMenuProps) {
  const messages = useLazyMessages();
  const name = onlyNameOf(target);
  const label = name ? messages.actionsFor(name) : messages.selectionActions;

  return (
    <PointMenu
      {...props}
      label={place === 'background' ? messages.folderActions : label}
      groups={grouped(actions).map((group) =>
        group.map((action) => ({ ...action, onSelect: () => onChoose(action) })),
      )}
    />
  );
}

/** In the order of their first actions, but those that only destroy come last. */
function grouped(actions: readonly FileAction[]): FileAction[][] {
  const names = [...new Set(actions.map(({ group }) => group))];
  const groups = names.map((name) => actions.filter(({ group }) => group === name));
  const rank = (group: FileAction[]) => Number(group.every(({ danger }) => danger));
  return groups.sort((a, b) => rank(a) - rank(b));
}
