// What no_compiling.js runs. The host provides `compiled`.

import { load } from "naipes-fast";

async function main() {
  const { code, message } = await load().catch((error) => error);
  const naipes = await load({ wasm: globalThis.compiled });
  const { move } = naipes.choose({ game: "escoba", view: { hand: "7o 3c 12b", table: "5e 3b" } });
  console.log(JSON.stringify({ code, message, move }));
}

main();
