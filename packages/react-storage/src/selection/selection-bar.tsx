import { Button, IconButton } from '@stowage/react-core';
import { X } from 'lucide-react';
import type { Target } from '../actions/target';
import { useCommands } from '../actions/use-commands';
import { useBrowser } from '../browser/use-browser';
import { useStorageMessages } from '../messages';

/** Floats over the end of the list, so that selecting a row moves nothing under the pointer. */
export default function SelectionBar({ target }: { target: Target }) {
  const messages = useStorageMessages();
  const { selection, focusGrid } = useBrowser();
  const { download, move, restore, trash, purge } = useCommands(target);

  // The bar goes with the selection, so it hands the focus on first.
  const run = (action: () => void) => () => {
    focusGrid();
    action();
  };

  return (
    <fieldset className="stw-selection-bar" aria-label={messages.selectionActions} data-keep-clear>
      <span className="stw-figure">{messages.selected(target.count)}</span>
      {[download, move, restore, trash, purge].flat().map(({ label, icon, danger, onSelect }) => (
        <Button
          key={label}
          className="stw-shrinking-button"
          variant="ghost"
          size="small"
          icon={icon}
          data-danger={danger}
          onClick={run(onSelect)}
        >
          <span>{label}</span>
        </Button>
      ))}
      <IconButton
        size="small"
        label={messages.clearSelection}
        icon={<X />}
        onClick={run(selection.clear)}
      />
    </fieldset>
  );
}
