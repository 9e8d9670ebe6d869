import { lazyPart, usePreload, type WidgetProps } from '@stowage/react-core';
import { useFileBrowser } from '../context/store-context';

const loadButtons = () => import('./selection-buttons');
const SelectionButtons = /* @__PURE__ */ lazyPart(loadButtons);

/** How many rows are selected, and a button for each action that is `in` the selection's bar. */
export function SelectionBar(props: WidgetProps) {
  usePreload(loadButtons);
  return useFileBrowser(({ count }) => count > 0) ? <SelectionButtons {...props} /> : null;
}
