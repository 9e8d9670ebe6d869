import type { WidgetProps } from '@stowage/react-core';
import { useFileBrowser } from '../context/store-context';
import { Crumbs } from '../ui/crumbs';

/** The way to the folder that is shown. Each step leads there, and takes drops. */
export function Breadcrumb(props: WidgetProps) {
  const place = useFileBrowser(({ path, pathNames, navigate }) => ({
    path,
    pathNames,
    onNavigate: navigate,
  }));
  return <Crumbs {...props} {...place} />;
}
