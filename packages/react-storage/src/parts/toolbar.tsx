import type { WidgetProps } from '@stowage/react-core';
import { cx } from 'class-variance-authority';
import { useContext } from 'react';
import { useOfferedActions } from '../actions/use-actions';
import { ActionButton } from './action';
import { IsStartingContext } from './start-up';

/** A button for each action that is `in` the toolbar: the icons first, and then those with labels. */
export function Toolbar({ className, style }: WidgetProps) {
  const offered = useOfferedActions('toolbar');
  const actions = useContext(IsStartingContext) ? [] : offered;
  const icons = actions.filter(({ look }) => look === 'icon');
  const labelled = actions.filter(({ look }) => look !== 'icon');

  return (
    <div className={cx('stw-part stw-toolbar', className)} style={style}>
      <div className="stw-toolbar-icons">
        {icons.map((action) => (
          <ActionButton key={action.id} action={action} />
        ))}
      </div>
      <div className="stw-toolbar-buttons">
        {labelled.map((action) => (
          <ActionButton
            key={action.id}
            action={action}
            className={cx(action.icon && !action.look && 'stw-shrinking-button')}
          />
        ))}
      </div>
    </div>
  );
}
