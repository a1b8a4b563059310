// A user's program. It is type-checked against the installed package, bundled, and run.

import { load, type MatchReply, NaipesError } from "naipes-fast";
import * as worker from "naipes-fast/worker";

const naipes = await load();
const threaded = await worker.load();

let state: MatchReply = naipes.start({ game: "escoba", rules: { target: 1 }, seed: 1 });
let escobas = 0;
while (state.view) {
  const { move } = await threaded.choose({ game: state.game, view: state.view, level: "greedy" });
  state = naipes.play({ record: state.record, move });
  for (const event of state.events) if (event.type === "captured") escobas += event.escobas;
}
console.log(JSON.stringify({ scores: state.scores, escobas }));
await threaded.info(undefined, { signal: new AbortController().signal });
threaded.close();

class Naipe {
  suit = "oros";
  rank = 7;
  isFaceUp = true;
}

export async function narrowed(): Promise<readonly (readonly string[])[]> {
  const hand = new Set([new Naipe()]);
  const { view } = naipes.after({ game: "chinchon", view: { hand }, moves: [] });
  // @ts-expect-error: Chinchón has no table
  view.table;
  const { record } = await threaded.start({ game: "escoba" });
  const shown = await threaded.show({ record });
  const { captured } = naipes.choose({ game: "escoba", view: { hand } });
  const { card } = naipes.choose({ game: "escoba", view: { hand }, cards_as: "value" });
  card?.value.toFixed();
  // @ts-expect-error: the cards were asked for by value
  card?.rank;
  naipes.deadwood({ hand: [{ palo: "oros", numero: 7, id: 31 }] });
  return [view.discards, shown.view?.table ?? [], captured];
}

export function mistakes(error: unknown): string | null {
  // @ts-expect-error: there is no such game
  naipes.start({ game: "tute" });
  // @ts-expect-error: the view is missing
  threaded.choose({ game: "escoba" });
  // @ts-expect-error: the reply has no such field
  naipes.deadwood({ hand: "1o" }).melds;
  return error instanceof NaipesError ? error.field : null;
}
