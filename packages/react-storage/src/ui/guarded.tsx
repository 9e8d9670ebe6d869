import { ErrorBoundary } from '@stowage/react-core';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

/** Draws what a host's function gives, as a component, so that it may call hooks and may throw. */
export function Guarded({ draw, failure }: { draw(): ReactNode; failure: string }) {
  return (
    <ErrorBoundary
      resetKey={draw}
      fallback={() => (
        <TriangleAlert className="stw-draw-failure" role="img" aria-label={failure} />
      )}
    >
      <Drawn draw={draw} />
    </ErrorBoundary>
  );
}

function Drawn({ draw }: { draw(): ReactNode }) {
  return draw();
}
