import type { WidgetProps } from '@stowage/react-core';
import { cx } from 'class-variance-authority';
import { useOfferedActions } from '../actions/use-actions';
import { useBrowser } from '../context/store-context';
import { ActionButton } from './action';

/** A button for each action that is `in` the toolbar: the icons first, and then those with labels. */
export function Toolbar({ className, style }: WidgetProps) {
  const isStarting = useBrowser((state) => state.isStarting);
  return (
    <div className={cx('stw-part stw-toolbar', className)} style={style}>
      {!isStarting && <Buttons />}
    </div>
  );
}

function Buttons() {
  const actions = useOfferedActions('toolbar');
  const icons = actions.filter(({ look }) => look === 'icon');
  const labelled = actions.filter(({ look }) => look !== 'icon');

  return (
    <>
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
    </>
  );
}
