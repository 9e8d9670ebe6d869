// What asks something of the browser itself. No first paint needs it.
export { copyText, useCopy } from './clipboard/use-copy';
export { saveBlob, saveUrl } from './files/saving';
export { useObjectUrl } from './files/use-object-url';
