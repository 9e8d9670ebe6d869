import type { Failure, Result } from '@stowage/api-client';
import { useContext, useMemo } from 'react';
import { useCdn } from '../connection/use-cdn';
import { useErrorText } from '../messages/use-error-text';
import { useCoreMessages } from '../messages/use-messages';
import type { Toast } from './toast';
import { ToastContext } from './toast-provider';

/** The usual `slowAfter` of a change, in milliseconds. */
export const SLOW_AFTER = 5000;

export interface CallTitles<Data = unknown> {
  /** A toast that is showing already, for this one to replace. */
  id?: string;
  loading?: string;
  /** Milliseconds after which it says that the call is slow. Unlike a time-out, it waits on. */
  slowAfter?: number;
  /** A function words the toast for a call that may succeed only in part. */
  success: string | ((data: Data) => Omit<Toast, 'id'>);
  /** The server's own message goes under it. A time-out has a title of its own. */
  error: string | ((failure: Failure) => string);
  /** A way on from a failure, as the toast's button. */
  remedy?(failure: Failure): Toast['action'];
}

export interface Toasts {
  /** Shows a toast and returns its id. Pass an earlier one's id to replace it. */
  show(toast: Omit<Toast, 'id'> & { id?: string }): string;
  /** Shows a failure, and tells the host's `onError`. */
  fail(title: string, failure: Failure, id?: string, action?: Toast['action']): void;
  /** The first half of `track`. The toast that it may leave showing is yours to replace. */
  wait<Outcome>(
    call: Outcome | Promise<Outcome>,
    titles: Pick<CallTitles, 'id' | 'loading' | 'slowAfter'>,
  ): Promise<{ result: Outcome; id: string | undefined }>;
  /** Follows a call with one toast: loading, then success or error. */
  track<Data>(
    call: Result<Data> | Promise<Result<Data>>,
    titles: CallTitles<Data>,
  ): Promise<Result<Data>>;
}

/** Shows toasts, in the provider's toaster or through the host's `onToast`. */
export function useToast(): Toasts {
  const send = useContext(ToastContext);
  const { report } = useCdn();
  const { takingLonger, timedOut } = useCoreMessages();
  const errorText = useErrorText();

  return useMemo(() => {
    const show: Toasts['show'] = ({ id = `stw-${Math.random()}`, ...toast }) => {
      send({ id, ...toast });
      return id;
    };

    const fail: Toasts['fail'] = (title, { error }, id, action) => {
      report(error);
      if (error.code === 'timeout') show({ id, type: 'error', title: timedOut });
      else
        show({
          id,
          type: 'error',
          title,
          description: title.includes(error.message) ? undefined : errorText(error),
          action,
        });
    };

    const wait: Toasts['wait'] = async (call, { id: shown, loading, slowAfter }) => {
      let id = loading ? show({ id: shown, type: 'loading', title: loading }) : shown;
      const timer =
        slowAfter &&
        setTimeout(() => {
          id = show({ id, type: 'loading', title: takingLonger });
        }, slowAfter);
      const result = await call;
      clearTimeout(timer);
      return { result, id };
    };

    const track: Toasts['track'] = async (call, titles) => {
      const { success, error, remedy } = titles;
      const { result, id } = await wait(call, titles);
      if (!result.ok)
        fail(typeof error === 'string' ? error : error(result), result, id, remedy?.(result));
      else if (typeof success === 'string') show({ id, type: 'success', title: success });
      else show({ id, ...success(result.data) });
      return result;
    };

    return { show, fail, wait, track };
  }, [send, report, errorText, takingLonger, timedOut]);
}
