import type { Entry } from '@stowage/api-client';
import type { WidgetProps } from '@stowage/react-core';
import type { ReactNode } from 'react';
import { useFileBrowser } from '../context/store-context';
import { DetailsBox } from './lazy-interaction';

export interface DetailsProps extends WidgetProps {
  /** Draws one more section, after those of the table. */
  children?: (entry: Entry) => ReactNode;
}

/** The details of one entry, while they are open. */
export function Details(props: DetailsProps) {
  const entry = useFileBrowser(({ details }) => details);
  return entry ? <DetailsBox {...props} entry={entry} /> : null;
}
