import { FormDialog } from '@stowage/react-core/dialog';
import type { Confirmation, RunContext } from '../tables/file-action';

export function confirm(
  { openDialog }: RunContext,
  { confirmLabel, ...words }: Confirmation & { confirmLabel: string },
) {
  return openDialog<boolean>(({ close }) => (
    <FormDialog
      {...words}
      submitLabel={confirmLabel}
      onSubmit={() => close(true)}
      onClose={close}
    />
  ));
}
