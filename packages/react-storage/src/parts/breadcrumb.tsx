import type { WidgetProps } from '@stowage/react-core';
import { useFileBrowser } from '../context/store-context';
import { Crumbs } from '../ui/crumbs';

/** The way to the folder that is shown. Each step leads there, and takes drops. */
export function Breadcrumb(props: WidgetProps) {
  const { path, navigate } = useFileBrowser(({ path, navigate }) => ({ path, navigate }));
  return <Crumbs {...props} path={path} onNavigate={navigate} />;
}
