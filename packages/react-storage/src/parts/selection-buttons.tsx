import { Button, IconButton, type WidgetProps } from '@stowage/react-core';
import { cx } from 'class-variance-authority';
import { X } from 'lucide-react';
import { useOfferedActions } from '../actions/use-actions';
import { useFileBrowser, useStore } from '../context/store-context';
import { useLazyMessages } from '../messages/lazy-messages';

export default function SelectionButtons({ className, style }: WidgetProps) {
  const messages = useLazyMessages();
  const { focusGrid } = useStore();
  const { count, clearSelection } = useFileBrowser(({ count, clearSelection }) => ({
    count,
    clearSelection,
  }));
  const actions = useOfferedActions('selection').sort(
    (a, b) => Number(!!a.danger) - Number(!!b.danger),
  );

  // The bar goes with the selection, so it hands the focus on first.
  const leaving = (run: () => void) => () => {
    focusGrid();
    run();
  };

  return (
    <fieldset
      className={cx('stw-part stw-selection-bar', className)}
      style={style}
      aria-label={messages.selectionActions}
      data-keep-clear
    >
      <span className="stw-figure">{messages.selected(count)}</span>
      {actions.map(({ id, label, icon, danger, disabled, run }) => (
        <Button
          key={id}
          className={cx('stw-action', icon && 'stw-shrinking-button')}
          variant="ghost"
          size="small"
          icon={icon}
          title={label}
          disabled={disabled}
          data-danger={danger}
          onClick={leaving(run)}
        >
          {label}
        </Button>
      ))}
      <IconButton
        size="small"
        label={messages.clearSelection}
        icon={<X />}
        onClick={leaving(clearSelection)}
      />
    </fieldset>
  );
}
