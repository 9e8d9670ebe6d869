/**
 * Whether an upload, the editor or the settings would lose something. Each of them objects to the
 * tab closing for as long as it would, so this asks them as the browser does.
 */
export function hasUnsavedWork(): boolean {
  return !window.dispatchEvent(new Event('beforeunload', { cancelable: true }));
}
