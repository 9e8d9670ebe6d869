import { failure, type Result } from '../result';
import type { Connection } from './connection';
import { identityChanged } from './tokens';

type Call = (...args: unknown[]) => Promise<Result<unknown>>;

/** An object and not a list, so that the compiler can tell when a name is missing. */
export type CallNames<Calls> = Record<keyof Calls, 1>;

/** Calls whose code loads when the first of them is made, so that a page pays only for those it uses. */
export function lazyCalls<Calls>(
  { onIdentityChange }: Connection,
  load: () => Promise<Calls>,
  names: CallNames<NoInfer<Calls>>,
): Calls {
  let calls: Calls | undefined;
  const call = (name: keyof Calls, args: unknown[]) => ((calls as Calls)[name] as Call)(...args);

  async function loadAndCall(name: keyof Calls, args: unknown[]) {
    // What was begun for one customer must never be finished as another.
    let isSameIdentity = true;
    const unsubscribe = onIdentityChange(() => {
      isSameIdentity = false;
    });
    const loaded = await load().catch(() => undefined);
    unsubscribe();
    calls ??= loaded;
    if (!isSameIdentity) return identityChanged();
    return calls ? call(name, args) : failure('network', 'A script could not be loaded.');
  }

  const entries = (Object.keys(names) as (keyof Calls)[]).map((name) => [
    name,
    (...args: unknown[]) => (calls ? call(name, args) : loadAndCall(name, args)),
  ]);
  return Object.fromEntries(entries);
}
