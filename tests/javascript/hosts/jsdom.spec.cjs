/** @jest-environment jsdom */

const { load, NaipesError } = require("naipes-fast");
const worker = require("naipes-fast/worker");

test("it deals, plays and refuses", async () => {
  const naipes = await load();
  const { view } = naipes.start({ game: "chinchon" });
  expect(["draw", "take"]).toContain(naipes.choose({ game: "chinchon", view }).move);
  expect(naipes.start({ game: "escoba", seed: "ñ" }).record.seed).toBe("ñ");
  expect(() => naipes.deadwood({ hand: "13o" })).toThrow(NaipesError);
});

test("an element of the page can be a card", async () => {
  const card = Object.assign(document.createElement("img"), { suit: "copas", rank: 4 });
  expect((await load()).deadwood({ hand: new Set([card]) })).toStrictEqual({ points: 4 });
});

test("the worker answers too", async () => {
  const threaded = await worker.load();
  expect(await threaded.deadwood({ hand: "4c" })).toStrictEqual({ points: 4 });
  threaded.close();
});
