import type { FileEntry } from '@stowage/api-client';
import { Button } from '@stowage/react-core';
import { useEffect, useRef } from 'react';
import { useActions } from '../actions/use-actions';
import { useStore } from '../context/store-context';
import { useDetailsMessages } from '../messages/use-details-messages';
import { holdOf } from '../ui/reasons';
import { StatusBadge } from '../ui/status-badge';
import { useNeighbours } from '../viewer/use-neighbours';
import { Section } from './section';

/** Why a version is held back, and for a reviewer the means to decide on it. */
export function ReviewState({ file }: { file: FileEntry }) {
  const messages = useDetailsMessages();
  const { actionFor } = useActions();
  const goOnAfterwards = useQueue(file);
  if (file.status === 'available') return null;
  const decisions = ['approve', 'reject'].flatMap((id) => actionFor(id, file) ?? []);

  return (
    <Section>
      <p className="stw-access-state stw-muted stw-small" role="status">
        <StatusBadge file={file} />
        <span>{holdOf(file, messages)}</span>
      </p>
      {decisions.length > 0 && (
        <div className="stw-details-row">
          {decisions.map(({ id, label, icon, disabled, run }) => (
            <Button
              key={id}
              icon={icon}
              disabled={disabled}
              onClick={({ detail }) => {
                // The second click of a double click could meet the next file.
                if (detail > 1) return;
                goOnAfterwards();
                run();
              }}
            >
              {label}
            </Button>
          ))}
        </div>
      )}
    </Section>
  );
}

/** In a list of what is pending: a function after which a decision leads on to the next file. */
function useQueue(file: FileEntry): () => void {
  const { getState, focusGrid } = useStore();
  const { next, previous } = useNeighbours(file);
  const onward = useRef<{ to?: FileEntry }>(undefined);

  useEffect(() => {
    if (!onward.current || file.status === 'pending') return;
    const { to } = onward.current;
    onward.current = undefined;
    getState().select(to ? [to] : []);
    getState().showDetails(to);
    focusGrid();
  }, [file.status, getState, focusGrid]);

  return () => {
    if (getState().filters.status === 'pending') onward.current = { to: next ?? previous };
  };
}
