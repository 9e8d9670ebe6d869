import { useLatest } from '@stowage/react-core';
import { type RefObject, useEffect } from 'react';
import { useLayoutEffect } from '../ui/use-layout-effect';
import type { Field } from './use-field';

/** Has a file input speak for the field in its form: validity, submit, reset and change. */
export function useFormControl(input: RefObject<HTMLInputElement | null>, field: Field): void {
  const { obstacle, changes } = field;
  const latest = useLatest(field);

  useLayoutEffect(() => input.current?.setCustomValidity(obstacle), [input, obstacle]);

  // Once the hidden inputs hold the new ids, for a form that saves itself as it changes.
  useEffect(() => {
    if (changes) input.current?.dispatchEvent(new CustomEvent('change', { bubbles: true }));
  }, [input, changes]);

  useEffect(() => {
    const control = input.current;
    if (!control) return;
    // A form with `noValidate` would otherwise go without the file.
    function onSubmit(event: Event) {
      if (event.target !== control?.form || !control.willValidate) return;
      if (!latest.current.obstacle) return;
      event.preventDefault();
      event.stopPropagation();
      control.reportValidity();
    }
    function onReset(event: Event) {
      if (event.target === control?.form && !event.defaultPrevented) latest.current.reset();
    }
    // There a submit is heard before the host's handlers, and a reset after them.
    const root = control.getRootNode();
    root.addEventListener('submit', onSubmit, true);
    root.addEventListener('reset', onReset);
    return () => {
      root.removeEventListener('submit', onSubmit, true);
      root.removeEventListener('reset', onReset);
    };
  }, [input, latest]);
}
