import { Skeleton, useCoreMessages } from '@stowage/react-core';

/** Fills the place of a chart or a list that is on its way. */
export function Pending() {
  const { loading } = useCoreMessages();
  return (
    <div className="stw-traffic-pending" role="status" aria-label={loading}>
      <Skeleton width="100%" height="100%" />
    </div>
  );
}
