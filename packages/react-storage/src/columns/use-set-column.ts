import { useStore } from '../context/store-context';
import type { ColumnLayout } from '../model/listing';

/** A function that resizes, hides or shows one column. */
export function useSetColumn(): (id: string, change: ColumnLayout[string]) => void {
  const { getState } = useStore();
  return (id, change) => {
    const { columnLayout, setColumnLayout } = getState();
    setColumnLayout({ ...columnLayout, [id]: { ...columnLayout[id], ...change } });
  };
}
