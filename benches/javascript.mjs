// The Node half of javascript.py. Each line of input is a list of requests; the answer is their
// processor time in seconds, and the memory of the module and of Node's heap.

import { createInterface } from "node:readline";

let memory;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...args) => {
  const instance = await instantiate(...args);
  memory = instance.exports.memory;
  return instance;
};

/** The processor time of all threads, which a busy machine stretches less than the clock's. */
function seconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

const start = seconds();
const { load } = await import("../target/js/package/index.js");
const naipes = await load();
console.log(JSON.stringify({ load_ms: 1000 * (seconds() - start) }));

for await (const line of createInterface({ input: process.stdin })) {
  const requests = JSON.parse(line);
  const before = seconds();
  for (const request of requests) naipes.handle(request);
  const spent = seconds() - before;
  globalThis.gc();
  const sizes = { module: memory.buffer.byteLength, heap: process.memoryUsage().heapUsed };
  console.log(JSON.stringify({ seconds: spent, ...sizes }));
}
