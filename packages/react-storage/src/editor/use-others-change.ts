import { useCdn, useCdnQuery } from '@stowage/react-core';
import { watchChanges } from '@stowage/react-core/live';
import { useEffect } from 'react';
import { type Base, findNewest } from './save';

/** What someone else has done to the open file since it was read or saved here. */
export function useOthersChange(base: Base | undefined): 'saved' | 'deleted' | undefined {
  const cdn = useCdn();
  const id = base?.file.id;
  const seen = base && stampOf(base);
  const { data, error } = useCdnQuery(
    ['files', 'edited', seen],
    (client, options) => findNewest(client, (base as Base).file, options),
    { enabled: base !== undefined, gcTime: 0 },
  );
  useEffect(() => {
    if (id) return watchChanges(cdn, { concerns: (change) => change.id === id });
  }, [cdn, id]);

  if (error?.status === 404) return 'deleted';
  return data && stampOf(data) !== seen ? 'saved' : undefined;
}

function stampOf({ file, newest }: Base): string {
  return [file.uuid, file.etag, newest.uuid, newest.etag].join();
}
