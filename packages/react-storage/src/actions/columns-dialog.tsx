import { Button, Checkbox } from '@stowage/react-core';
import { Dialog } from '@stowage/react-core/dialog';
import { useColumns } from '../columns/use-columns';
import { useSetColumn } from '../columns/use-set-column';
import { useFileBrowser } from '../context/store-context';
import { useLazyMessages } from '../messages/lazy-messages';
import type { RunContext } from '../tables/file-action';
import { COLUMN_WIDTH } from '../tables/file-column';

export function chooseColumns({ openDialog }: RunContext): void {
  void openDialog(({ close }) => <ColumnsDialog onClose={close} />);
}

function ColumnsDialog({ onClose }: { onClose(): void }) {
  const messages = useLazyMessages();
  const columns = useColumns();
  const setColumn = useSetColumn();
  const setColumnLayout = useFileBrowser((state) => state.setColumnLayout);

  return (
    <Dialog
      title={messages.columns}
      onClose={onClose}
      actions={
        <>
          <Button onClick={() => setColumnLayout({})}>{messages.resetColumns}</Button>
          <Button variant="primary" onClick={() => onClose()}>
            {messages.done}
          </Button>
        </>
      }
    >
      <div className="stw-column-choices">
        {columns.map(({ id, header, width = COLUMN_WIDTH.default, hidden }) => (
          <div key={id}>
            {/* biome-ignore lint/a11y/noLabelWithoutControl: Checkbox is one. */}
            <label>
              <Checkbox
                checked={!hidden}
                disabled={width === 'fill'}
                onChange={() => setColumn(id, { hidden: !hidden })}
              />
              {header || id}
            </label>
            {width !== 'fill' && !hidden && (
              <input
                type="range"
                aria-label={messages.columnWidth(typeof header === 'string' ? header : id)}
                min={COLUMN_WIDTH.min}
                max={COLUMN_WIDTH.max}
                step={4}
                value={width}
                onChange={({ target }) => setColumn(id, { width: target.valueAsNumber })}
              />
            )}
          </div>
        ))}
      </div>
    </Dialog>
  );
}
