import { Button, IconButton, type WidgetProps } from '@stowage/react-core';
import { cx } from 'class-variance-authority';
import type { ReactNode } from 'react';
import { useAction } from '../actions/use-actions';
import type { OfferedAction } from '../tables/file-action';

export interface ActionProps extends WidgetProps {
  /** The id of an action in the table: a built-in one, or your own. */
  id: string;
  /** In place of its label. */
  children?: ReactNode;
}

/** A button that runs an action on the selection. It is drawn only while that action applies. */
export function Action({ id, ...props }: ActionProps) {
  const action = useAction(id);
  return action ? <ActionButton action={action} {...props} /> : null;
}

export function ActionButton({
  action,
  className,
  style,
  children,
}: Omit<ActionProps, 'id'> & { action: OfferedAction }) {
  const { label, icon, look, pressed, disabled, danger, run } = action;
  const props = {
    icon,
    disabled,
    style,
    className: cx('stw-part stw-action', className),
    'data-danger': danger,
    'data-state': pressed === undefined ? undefined : pressed ? 'on' : 'off',
    onClick: run,
  };
  if (look === 'icon' && icon && !children) return <IconButton {...props} label={label} />;
  return (
    <Button {...props} variant={look === 'primary' ? 'primary' : 'secondary'}>
      {children ?? label}
    </Button>
  );
}
