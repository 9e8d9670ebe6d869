import type { Entry } from '@stowage/api-client';
import type { ReactNode } from 'react';
import type { Sorting } from '../model/listing';

/** One column of the list. */
export interface FileColumn {
  /** Unique in the table. */
  id: string;
  /** Its heading. */
  header: ReactNode;
  /** Draws one entry's cell. It may call hooks. If it throws, only that cell is lost. */
  cell(entry: Entry): ReactNode;
  /** In pixels, 120 by default. With `fill`, it takes the room that the others leave. */
  width?: number | 'fill';
  /** Lets it shrink to this width before the column that fills does. */
  minWidth?: number;
  /** Sets its content to the end, as suits figures. */
  align?: 'start' | 'end';
  /** The order that a click on its heading chooses. */
  sort?: Sorting['sort'];
  /** The list's width, in pixels, under which it gives way. */
  hideBelow?: number;
  /** Shows it in the grid's tiles too. */
  inTile?: boolean;
  /** Hides it until the user chooses it. */
  hidden?: boolean;
}

export const COLUMN_WIDTH = { default: 120, min: 40, max: 640 };
