import { type Dispatch, type SetStateAction, useState } from 'react';

/** State that belongs to one place, and starts afresh in another. Places are compared as JSON. */
export function useStateWithin<Value>(
  place: unknown,
  initial: Value,
): [Value, Dispatch<SetStateAction<Value>>] {
  const key = JSON.stringify(place);
  const [ownKey, setOwnKey] = useState(key);
  const [value, setValue] = useState(initial);
  if (key !== ownKey) {
    setOwnKey(key);
    setValue(initial);
  }
  return [value, setValue];
}
