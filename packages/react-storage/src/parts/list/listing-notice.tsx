import { ErrorState, lazyPart, Spinner, useCdn, useCoreMessages } from '@stowage/react-core';
import type { Actions } from '../../actions/use-actions';
import { refetchFiles } from '../../queries/listings';
import type { Rows } from './use-rows';

const NoRows = /* @__PURE__ */ lazyPart(() => import('./no-rows'));

/** Says why there are no rows. A fault needs no more code, since that might not arrive either. */
export function ListingNotice({ rows, actions }: { rows: Rows; actions: Actions }) {
  const cdn = useCdn();
  const { loading } = useCoreMessages();
  const { error } = rows;
  const failure = error && <ErrorState error={error} onRetry={() => refetchFiles(cdn)} />;

  if (error && error.status !== 403 && error.status !== 404) return failure;
  if (!error && (rows.isPending || rows.isStale)) return <Spinner label={loading} />;
  return <NoRows status={error?.status} failure={failure} actions={actions} />;
}
