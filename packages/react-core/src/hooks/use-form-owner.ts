import { createContext, useContext } from 'react';

/** The id of no form. A control that names it belongs to none, even inside one. */
export const NO_FORM = 'stw-no-form';

/** What a control gives as its `form`. Undefined leaves it to the nearest form around it. */
export const FormOwnerContext = createContext<string | undefined>(undefined);

/** The `form` attribute for a control of ours, which keeps it out of a form of the host's. */
export function useFormOwner(): string | undefined {
  return useContext(FormOwnerContext);
}
