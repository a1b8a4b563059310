import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load, NaipesError } from "naipes-fast";
import * as worker from "naipes-fast/worker";

const WASM = new URL(import.meta.resolve("naipes-fast/naipes.wasm"));
const ESCOBA = { game: "escoba", view: { hand: "7o 3c 12b", table: "5e 3b 1o" } };
const LONG = { ...ESCOBA, level: "expert", time_ms: 10_000 };
const naipes = await load();

test("every operation has a method, in both forms", async () => {
  const threaded = await worker.load();
  const { operations } = naipes.info();
  assert.deepEqual(Object.keys(naipes), [...operations, "handle"]);
  assert.deepEqual(Object.keys(threaded), [...operations, "handle", "close"]);
  const request = { ...ESCOBA, seed: "ñandú" };
  assert.deepEqual(await threaded.analyse(request), naipes.handle({ op: "analyse", ...request }));
});

test("a refusal is thrown with its code, field and text", async () => {
  const request = { game: "escoba", view: { hand: "7o", table: "7o" }, lang: "es" };
  const { error } = naipes.handle({ op: "legal", ...request });
  const expected = { name: "NaipesError", code: "duplicate_card", field: "view.table" };
  assert.throws(() => naipes.legal(request), { ...expected, text: error.text });
  await assert.rejects((await worker.load()).legal(request), NaipesError);
});

test("junk is refused, and never traps", () => {
  const cycle = {};
  cycle.self = cycle;
  const junk = [
    undefined,
    null,
    7,
    NaN,
    7n,
    true,
    "",
    "\ud800",
    [],
    [[]],
    cycle,
    Symbol(),
    () => {},
  ];
  const deep = `{"op":"show","record":${"[".repeat(100_000)}`;
  const isRefusal = ({ code }) => typeof code === "string" && code !== "internal_error";
  for (const value of [...junk, deep]) {
    assert.ok(isRefusal(naipes.handle(value).error));
    assert.throws(() => naipes.choose(value), isRefusal);
    assert.throws(() => naipes.choose({ ...ESCOBA, view: value }), isRefusal);
  }
  assert.throws(() => naipes.start({ game: "escoba", seat: NaN }), { field: "seat" });
  assert.equal(naipes.handle(" ".repeat(50_000_000)).error.code, "too_large");
  assert.equal(naipes.deadwood({ hand: "1o 2o 3o 4c" }).points, 4);
});

test("a seed may be a BigInt, and without one the deal is new", () => {
  const deal = (seed) => naipes.start({ game: "chinchon", seed }).record.seed;
  assert.equal(deal(2n ** 64n), "18446744073709551616");
  assert.equal(new Set([deal(), deal(), deal()]).size, 3);
});

test("a search keeps to the host's clock", () => {
  const start = performance.now();
  naipes.analyse({ ...ESCOBA, time_ms: 50 });
  const elapsed = performance.now() - start;
  assert.ok(elapsed >= 25 && elapsed < 5000, `${elapsed} ms`);
});

test("the module may be given as an address, as bytes or compiled", async () => {
  const bytes = readFileSync(WASM);
  for (const wasm of [WASM, WASM.href, bytes, await WebAssembly.compile(bytes)]) {
    assert.deepEqual((await load({ wasm })).info(), naipes.info());
  }
  await assert.rejects(load({ wasm: new Uint8Array(9) }), WebAssembly.CompileError);
});

test("a fault costs one reply", async (t) => {
  t.mock.method(crypto, "getRandomValues").mock.mockImplementationOnce(() => assert.fail());
  assert.throws(() => naipes.start({ game: "escoba" }), { code: "internal_error" });
  assert.equal(naipes.start({ game: "escoba" }).round, 1);
});

test("cancelling a search leaves the other requests their replies", async () => {
  const threaded = await worker.load();
  const [running, waiting] = [new AbortController(), new AbortController()];
  const outcomes = Promise.allSettled([
    threaded.analyse(LONG, { signal: running.signal }),
    threaded.analyse(LONG, { signal: waiting.signal }),
    threaded.info({}, { signal: AbortSignal.abort("early") }),
    threaded.deadwood({ hand: "4c" }),
  ]);
  await new Promise((resolve) => setTimeout(resolve, 50));
  waiting.abort("waiting");
  running.abort("running");
  const results = (await outcomes).map(({ reason, value }) => reason ?? value);
  assert.deepEqual(results, ["running", "waiting", "early", { points: 4 }]);
});

test("closing rejects what is unanswered, and what comes later", async () => {
  const threaded = await worker.load();
  const search = threaded.analyse(LONG);
  threaded.close();
  await assert.rejects(search, { name: "AbortError" });
  await assert.rejects(threaded.info(), { name: "AbortError" });
});
