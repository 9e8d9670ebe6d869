import { lazyPart, useActor, type WidgetProps } from '@stowage/react-core';
import { cx } from 'class-variance-authority';
import { useBrowser } from '../context/store-context';
import { useStorageMessages } from '../messages/storage-messages';

const UsageMeter = /* @__PURE__ */ lazyPart(() => import('./quota-meter'), { failed: () => null });

/** How much of its quota the caller has used. By default, only a token's: a person has a sidebar. */
export function Quota({ className, style }: WidgetProps) {
  const messages = useStorageMessages();
  const { data: actor } = useActor();
  const isShown = useBrowser(({ options }) => options.showQuota);
  const isInteractive = useBrowser((state) => state.isInteractive);
  const quota = actor?.limits.quota ?? null;
  if (!isInteractive || !actor || quota === null || !(isShown ?? actor.role === null)) return null;
  return (
    <div className={cx('stw-part stw-quota', className)} style={style}>
      <UsageMeter label={messages.storage} used={actor.usage.bytes} total={quota} />
    </div>
  );
}
