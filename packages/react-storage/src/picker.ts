// An entry of its own, since some bundlers put all that the main one imports in the first paint.
export { FilePicker, type FilePickerProps } from './widgets/file-picker';
