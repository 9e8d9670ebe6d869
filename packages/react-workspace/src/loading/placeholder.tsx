import { Skeleton, useCoreMessages } from '@stowage/react-core';

/** Stands in for a section's rows while they load. */
export function Placeholder() {
  return (
    <div className="stw-section-placeholder" role="status" aria-label={useCoreMessages().loading}>
      <Skeleton width="32%" />
      <Skeleton width="76%" />
      <Skeleton width="58%" />
    </div>
  );
}
