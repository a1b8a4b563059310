// Answers each line of standard input with a line, as `naipes-fast engine` does.

import { readFileSync } from "node:fs";
import { load } from "naipes-fast";

const naipes = await load();
for (const line of readFileSync(0, "utf8").split("\n")) {
  console.log(JSON.stringify(naipes.handle(line)));
}
