import { lazyPart, Widget, type WidgetProps } from '@stowage/react-core';

const AllShares = /* @__PURE__ */ lazyPart(() => import('../shares/all-shares'));

/** Every link that the caller may list, with Copy and Revoke. It needs `files:share`. */
export function ShareList(props: WidgetProps) {
  return (
    <Widget {...props}>
      <AllShares />
    </Widget>
  );
}
