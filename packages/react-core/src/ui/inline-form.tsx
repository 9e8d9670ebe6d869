import { FormOwnerContext } from '@stowage/react-core';
import {
  type FormEvent,
  forwardRef,
  type HTMLAttributes,
  useEffect,
  useId,
  useImperativeHandle,
  useRef,
  useState,
} from 'react';
import { createPortal } from 'react-dom';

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
  const box = useRef<HTMLDivElement>(null);
  const [body, setBody] = useState<HTMLElement | ShadowRoot>();
  useImperativeHandle(ref, () => box.current as HTMLDivElement);
  useEffect(() => {
    // An id doesn't reach out of a shadow root.
    const root = box.current?.getRootNode();
    setBody(root instanceof ShadowRoot ? root : document.body);
  }, []);

  function submit(event: FormEvent) {
    event.preventDefault();
    // React events bubble through portals.
    event.stopPropagation();
    onSubmit();
  }

  return (
    <div ref={box} {...props}>
      <FormOwnerContext.Provider value={id}>{children}</FormOwnerContext.Provider>
      {body && createPortal(<form id={id} hidden noValidate onSubmit={submit} />, body)}
    </div>
  );
});
