import source from "thread.txt";
import { builtin } from "./node.js";

export interface Thread {
  postMessage(message: WebAssembly.Module | string): void;
  terminate(): void;
  /** Whether the thread keeps the process alive, where the runtime has such a notion. */
  ref?(): void;
  unref?(): void;
}

let address: string | undefined;

/**
 * Starts thread.ts from its text. A separate file could be lost by a bundler, and a browser would
 * refuse it from another origin.
 */
export function spawn(onReply: (reply: string) => void, onError: (error: Error) => void): Thread {
  const node = builtin("worker_threads");
  if (node && typeof Worker === "undefined") {
    const thread = new node.Worker(source, { eval: true, execArgv: [] });
    thread.on("message", onReply);
    thread.on("error", onError);
    return thread;
  }
  address ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  // Deno has only module workers, and a page from file:// may start only classic ones.
  const thread = new Worker(address, { type: "Deno" in globalThis ? "module" : "classic" });
  thread.onmessage = ({ data }) => onReply(data);
  thread.onerror = (event) => {
    event.preventDefault();
    const cause = event.message ?? "a Content-Security-Policy must allow worker-src blob:";
    onError(new Error(`the worker failed: ${cause}`));
  };
  return thread;
}
