import { useCdnQuery } from '@stowage/react-core';
import { ProgressBar } from '@stowage/react-core/controls';
import { useWorkspaceMessages } from '../messages/use-messages';

const POLL_INTERVAL = 1000;

export interface Erasure {
  /** Its job's. */
  id: string;
  name: string;
}

/** Follows an erasure's job until it is done. The customer's own row is gone by then. */
export function ErasureProgress({ id, name }: Erasure) {
  const messages = useWorkspaceMessages();
  const { data: job } = useCdnQuery(
    ['job', id],
    (client, options) => client.tokens.job(id, options),
    { refetchInterval: ({ state }) => state.data?.state !== 'done' && POLL_INTERVAL },
  );
  const state = job?.state ?? 'running';
  const texts = {
    running: messages.erasing,
    failed: messages.erasingStalled,
    done: messages.erased,
  };
  const text = texts[state](name);

  return (
    <div className="stw-customers-note" ref={reveal}>
      <p role="status">{text}</p>
      {state !== 'done' && (
        <ProgressBar
          label={text}
          value={job?.total ? job.done / job.total : 0}
          tone={state === 'failed' ? 'danger' : 'accent'}
        />
      )}
    </div>
  );
}

/** It appears below a table that may be long. */
function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
