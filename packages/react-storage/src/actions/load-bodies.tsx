import { LoadFailure } from '@stowage/react-core';
import type { FileAction, RunContext } from '../tables/file-action';
import type { Kit, TableKit } from './kit';

type Bodies = typeof import('./bodies');

let loaded: Bodies | undefined;

export async function loadBodies(): Promise<Bodies> {
  loaded ??= await import('./bodies');
  return loaded;
}

/**
 * Runs with the code that the first paint does without. Once that is here it runs at once, so that
 * a dialog is open before the next key is pressed.
 */
export function withBodies(context: RunContext, run: (bodies: Bodies) => unknown): unknown {
  if (loaded) return run(loaded);
  return loadBodies().then(run, async () => {
    const isRetried = await context.openDialog<boolean>(({ close }) => (
      <LoadFailure onRetry={() => close(true)} onCancel={() => close()} />
    ));
    if (isRetried) await withBodies(context, run);
  });
}

type BodyName = {
  [Name in keyof Bodies]: Bodies[Name] extends (context: RunContext, kit: Kit) => unknown
    ? Name
    : never;
}[keyof Bodies];

/** A `run` that is one of those bodies. */
export function lazy(name: BodyName, kit: TableKit): FileAction['run'] {
  return (context) => withBodies(context, (bodies) => bodies[name](context, bodies.kitFrom(kit)));
}
