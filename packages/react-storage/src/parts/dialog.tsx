import { LoadFailure, lazyPart } from '@stowage/react-core';
import type { FormDialogProps } from '@stowage/react-core/dialog';

const FormDialog = /* @__PURE__ */ lazyPart(() => import('./form-dialog'), {
  failed: (retry, { onClose }) => <LoadFailure onRetry={retry} onCancel={onClose} />,
});

export type DialogProps = FormDialogProps;

/** A dialog in the widgets' own look, with Cancel and one action: for an action's `openDialog`. */
export function Dialog({ children, ...props }: DialogProps) {
  return (
    <FormDialog {...props}>{children && <div className="stw-host">{children}</div>}</FormDialog>
  );
}
