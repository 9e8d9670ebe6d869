import { lazyPart, usePreload, type WidgetProps } from '@stowage/react-core';
import { cx } from 'class-variance-authority';
import { useState } from 'react';
import { useBrowser } from '../context/store-context';
import { useUnfinished } from '../uploads/use-unfinished';
import { useUploadPrompts, useUploadState } from '../uploads/use-uploads';

const loadReport = () => import('./upload-status-content');
const Report = /* @__PURE__ */ lazyPart(loadReport);

/** How the uploads are going, and what they have left out. It is empty while there is nothing to say. */
export function UploadStatus({ className, style }: WidgetProps) {
  if (useBrowser(({ options }) => options.readOnly)) return null;
  return (
    <div className={cx('stw-part', className)} style={style}>
      <ReportOnceNeeded />
    </div>
  );
}

/** The report stays once it is there, so that its dialog outlasts an emptied queue. */
function ReportOnceNeeded() {
  const { items, isPreparing } = useUploadState();
  const { offers } = useUploadPrompts();
  const hasNews = useUnfinished().length + items.length + offers.length > 0 || isPreparing;
  const [isNeeded, setNeeded] = useState(false);
  if (hasNews && !isNeeded) setNeeded(true);
  usePreload(loadReport);
  return isNeeded && <Report />;
}
