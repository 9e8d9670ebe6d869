/** The last argument of every call. */
export interface CallOptions {
  /** Ends the call with the code `aborted`. */
  signal?: AbortSignal;
  /** Milliseconds after which the call ends with the code `timeout`. No limit by default. */
  timeout?: number;
  /**
   * For a call that creates something. A repeat of the call with the same key, within a day, gives
   * the first result and changes nothing. A server with only the basic calls ignores it.
   */
  idempotencyKey?: string;
}

export interface Progress {
  /** In bytes. */
  loaded: number;
  total: number;
}

export interface TransferOptions extends CallOptions {
  /** Called as the file's bytes travel. */
  onProgress?: (progress: Progress) => void;
}
