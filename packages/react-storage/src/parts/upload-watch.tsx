import { lazyPart, usePreload } from '@stowage/react-core';
import { useState } from 'react';
import { useUnfinished } from '../uploads/use-unfinished';
import { useUploadPrompts, useUploadState } from '../uploads/use-upload-queue';

const loadReport = () => import('./upload-status-content');
const Report = /* @__PURE__ */ lazyPart(loadReport);

/** Draws the report once there is news. It then stays, so that its dialog outlasts an emptied queue. */
export function UploadWatch() {
  const { items, isPreparing } = useUploadState();
  const { offers } = useUploadPrompts();
  const hasNews = useUnfinished().length + items.length + offers.length > 0 || isPreparing;
  const [isNeeded, setNeeded] = useState(false);
  if (hasNews && !isNeeded) setNeeded(true);
  usePreload(loadReport);
  return isNeeded && <Report />;
}
