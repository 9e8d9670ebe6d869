export { Popover, type PopoverProps } from './ui/popover';
