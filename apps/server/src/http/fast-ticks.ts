import { createHook } from 'node:async_hooks';

const kept: object[] = [];

/**
 * Keeps one of the objects that `process.nextTick` makes. A full collection at an idle moment would
 * otherwise drop their hidden class, after which V8 builds each one the slow way for good. Node's
 * HTTP server makes several for a request, and they then take an eighth of a cached file's time.
 */
export function keepTicksFast(): void {
  const hook = createHook({ init: (_id, _type, _trigger, tick) => kept.push(tick) }).enable();
  process.nextTick(() => {});
  hook.disable();
}
