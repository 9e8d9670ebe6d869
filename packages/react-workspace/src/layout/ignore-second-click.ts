import type { MouseEvent } from 'react';

/**
 * For `onClickCapture`. By the second click of a double click, another row or a dialog's button may
 * be under the pointer, and nobody meant to press that.
 */
export function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest('button')) return;
  event.preventDefault();
  event.stopPropagation();
}
