import type { ActionContext, FileAction, RunContext } from '../tables/file-action';

export interface ActionRequest extends Pick<RunContext, 'actions' | 'actionFor'> {
  action: FileAction;
  asked: ActionContext;
}

export type Runner = ReturnType<typeof createRunner>;

/** The code that runs actions loads after the first paint. Until then, the latest request waits. */
export function createRunner() {
  let waiting: ActionRequest | undefined;
  let handle = (request: ActionRequest) => {
    waiting = request;
  };

  return {
    run: (request: ActionRequest) => handle(request),
    start(handler: typeof handle): void {
      const request = waiting;
      [handle, waiting] = [handler, undefined];
      if (request) handler(request);
    },
  };
}
