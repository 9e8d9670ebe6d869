import { type FormEvent, forwardRef, type HTMLAttributes, useEffect, useId, useState } from 'react';
import { createPortal } from 'react-dom';
import { FormOwnerContext } from '../hooks/use-form-owner';

export interface InlineFormProps extends Omit<HTMLAttributes<HTMLDivElement>, 'onSubmit'> {
  /** Called for Enter in one of its fields, and for its submit button. */
  onSubmit(): void;
}

/**
 * A form that may stand inside one of the host's. Forms can't nest, so the element itself is at the
 * end of the page, and our controls within this one name it.
 */
export const InlineForm = forwardRef<HTMLDivElement, InlineFormProps>(function InlineForm(
  { onSubmit, children, ...props },
  ref,
) {
  const id = useId();
  const [body, setBody] = useState<HTMLElement>();
  useEffect(() => setBody(document.body), []);

  function submit(event: FormEvent) {
    event.preventDefault();
    // React events bubble through portals.
    event.stopPropagation();
    onSubmit();
  }

  return (
    <div ref={ref} {...props}>
      <FormOwnerContext.Provider value={id}>{children}</FormOwnerContext.Provider>
      {body && createPortal(<form id={id} hidden noValidate onSubmit={submit} />, body)}
    </div>
  );
});
