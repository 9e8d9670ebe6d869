export { adoptHeadStyle } from './theme/head-styles';
export { Dialog, type DialogProps } from './ui/dialog';
export { FormDialog, type FormDialogProps } from './ui/form-dialog';
