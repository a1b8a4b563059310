// The Node half of javascript.py. It first prints how long loading took. Then, for each line of
// input, which is a list of requests, it prints the processor time that answering them took.

import { createInterface } from "node:readline";

/** The processor time of all threads, which a busy machine stretches less than the clock's. */
function seconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

const start = seconds();
const { load } = await import("../target/js/package/inlined/index.js");
const naipes = await load();
console.log(seconds() - start);

for await (const line of createInterface({ input: process.stdin })) {
  const requests = JSON.parse(line);
  const before = seconds();
  for (const { op, ...fields } of requests) naipes[op](fields);
  console.log(seconds() - before);
}
