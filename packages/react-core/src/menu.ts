export { Menu, type MenuAction, type MenuGroups, PointMenu, type PointMenuProps } from './ui/menu';
