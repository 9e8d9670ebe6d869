// A module of its own, so that Radix loads with the first dialog.
export { FormDialog as default } from '@stowage/react-core/dialog';
