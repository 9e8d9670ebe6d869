export { Dialog, type DialogProps } from './ui/dialog';
