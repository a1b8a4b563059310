import type { Signal } from "./options.js";
import { spawn, type Thread } from "./spawn.js";

interface Job {
  json: string;
  resolve(reply: string): void;
  reject(reason: unknown): void;
}

/**
 * Gives a worker one request at a time. A search cannot be interrupted without shared memory,
 * which needs special headers, so it is cancelled by replacing the worker.
 */
export class Queue {
  #module: WebAssembly.Module;
  #thread: Thread | null = null;
  /** The first is running. */
  #jobs: Job[] = [];
  #isClosed = false;

  constructor(module: WebAssembly.Module) {
    this.#module = module;
  }

  send(json: string, signal?: Signal): Promise<string> {
    let abort = () => {};
    return new Promise<string>((resolve, reject) => {
      if (signal?.aborted) throw signal.reason;
      if (this.#isClosed) throw closed();
      const job = { json, resolve, reject };
      abort = () => this.#drop(job, signal?.reason);
      signal?.addEventListener("abort", abort);
      if (this.#jobs.push(job) === 1) this.#runNext();
    }).finally(() => signal?.removeEventListener("abort", abort));
  }

  close() {
    this.#isClosed = true;
    this.#stopThread();
    for (const job of this.#jobs.splice(0)) job.reject(closed());
  }

  #runNext() {
    const [job] = this.#jobs;
    if (!job) return this.#thread?.unref?.();
    try {
      this.#thread ??= this.#startThread();
      this.#thread.ref?.();
      this.#thread.postMessage(job.json);
    } catch (error) {
      this.#drop(job, error);
    }
  }

  #startThread(): Thread {
    // A worker that was stopped may already have sent its last message.
    const thread = spawn(
      (reply) => {
        if (thread !== this.#thread) return;
        this.#jobs.shift()?.resolve(reply);
        this.#runNext();
      },
      (error) => {
        if (thread !== this.#thread) return;
        this.#stopThread();
        this.#jobs.shift()?.reject(error);
        this.#runNext();
      },
    );
    thread.postMessage(this.#module);
    return thread;
  }

  #stopThread() {
    this.#thread?.terminate();
    this.#thread = null;
  }

  #drop(job: Job, reason: unknown) {
    const place = this.#jobs.indexOf(job);
    if (place < 0) return;
    this.#jobs.splice(place, 1);
    job.reject(reason);
    if (place > 0) return;
    this.#stopThread();
    this.#runNext();
  }
}

const closed = () => new DOMException("the engine was closed", "AbortError");
