// Prints why neither entry can be loaded.

import * as direct from "naipes-fast";
import * as worker from "naipes-fast/worker";

for (const { load } of [direct, worker]) {
  const { name, code, message } = await load().catch((error) => error);
  console.log(`${name} ${code}: ${message}`);
}
