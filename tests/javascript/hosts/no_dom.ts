// A server's program, checked as an ES module and as CommonJS, with no `dom` in its `lib`.

import { load } from "naipes-fast";
import * as worker from "naipes-fast/worker";

export async function points(wasm: Uint8Array): Promise<number> {
  const direct = (await load({ wasm })).deadwood({ hand: "4c" });
  const threaded = await (await worker.load()).deadwood({ hand: "4c" });
  // @ts-expect-error: the types were found, so a mistake is seen
  direct.melds;
  return direct.points + threaded.points;
}
