import type { FileEntry } from '@stowage/api-client';
import type { WidgetProps } from '@stowage/react-core';
import type { AriaAttributes, FocusEventHandler, ReactNode } from 'react';

/** A file's entry. One that came as an id, and that the token can't read, has only that `id`. */
export type FieldFile = Pick<FileEntry, 'id'> & Partial<FileEntry>;

export interface FileFieldProps
  extends WidgetProps,
    Pick<AriaAttributes, 'aria-label' | 'aria-labelledby' | 'aria-describedby' | 'aria-invalid'> {
  /** The form gets each file's id under this name. */
  name?: string;
  /** Shown above the field. A `<label>` of your own works too. */
  label?: ReactNode;
  /** A line under the field. */
  hint?: ReactNode;
  /** A message of your own validation. It takes the hint's place, and marks the field invalid. */
  error?: string | null;
  /** The `id` of the file input. */
  id?: string;
  /** The `id` of its form, if it stands outside it. */
  form?: string;
  /** Where the files go, below the token's root. It is created if missing. `/` by default. */
  folder?: string;
  /** Extensions and media types, as on a file input. Drops and pastes are held to it too. */
  accept?: string;
  /** Takes several files, which can be reordered. */
  multiple?: boolean;
  /** The most files that it takes, with `multiple`. */
  maxFiles?: number;
  /** The most bytes in one file, after any crop. */
  maxSize?: number;
  /** Has each photo cropped before it is sent. `aspect` is its width over its height. */
  crop?: { aspect: number };
  /** On a phone, opens this camera in place of the chooser. */
  capture?: 'user' | 'environment';
  /** The form is invalid without a file. */
  required?: boolean;
  /** Nothing can be changed, and the form gets no ids. */
  disabled?: boolean;
  /** The files' ids, if you keep them. Null and `''` are no file. */
  value?: string | readonly string[] | null;
  /** The ids to start with, and to go back to when the form is reset. */
  defaultValue?: string | readonly string[] | null;
  /** Called with all its files, once one has been uploaded, removed or moved. */
  onChange?(files: FieldFile[]): void;
  /** Called when the file input loses the focus. */
  onBlur?: FocusEventHandler<HTMLInputElement>;
}
