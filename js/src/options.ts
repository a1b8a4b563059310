// These types name nothing of the DOM or of Node, so that a program needs neither in its `lib`.

export interface LoadOptions {
  /**
   * The package's `naipes.wasm`, to use in place of the built-in copy: its address (text or a
   * `URL`), its bytes, or a compiled `WebAssembly.Module`.
   */
  wasm?: string | object;
}

export interface CallOptions {
  /** Cancels the request, even in the middle of a search. It rejects with the signal's reason. */
  signal?: Signal;
}

/** What is used of an `AbortSignal`. */
export interface Signal {
  readonly aborted: boolean;
  readonly reason?: unknown;
  addEventListener(type: "abort", listener: () => void): void;
  removeEventListener(type: "abort", listener: () => void): void;
}
