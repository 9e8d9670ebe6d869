import { type ReactNode, useState } from 'react';

export interface DialogTriggerProps {
  button(open: () => void): ReactNode;
  children(close: () => void): ReactNode;
}

/** A button, and the dialog that is mounted from its press until it closes. */
export function DialogTrigger({ button, children }: DialogTriggerProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {button(() => setOpen(true))}
      {isOpen && children(() => setOpen(false))}
    </>
  );
}
