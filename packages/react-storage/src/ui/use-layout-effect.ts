import * as React from 'react';

/** React 18 warns of a layout effect on a server. */
export const useLayoutEffect =
  typeof document === 'undefined' ? React.useEffect : React.useLayoutEffect;
