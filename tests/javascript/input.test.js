// JavaScript values that JSON has no form for are read for what they mean, or refused by field.

import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { load } from "naipes-fast";
import * as worker from "naipes-fast/worker";

const naipes = await load();
const TABLE = ["5e", "3b"];
const CAPTURE = ["7o:5e+3b"];
const texts = ({ moves }) => moves.map(({ move }) => move).filter((move) => move.includes(":"));
const captures = (view) => texts(naipes.legal({ game: "escoba", view }));
const withTable = (table) => captures({ hand: ["7o"], table });

class HiddenCard {
  #suit;
  #rank;
  constructor(suit, rank) {
    this.#suit = suit;
    this.#rank = rank;
  }
  get suit() {
    return this.#suit;
  }
  get rank() {
    return this.#rank;
  }
  get picture() {
    throw new Error("there is no canvas");
  }
}

class Sprite {
  toJSON() {
    return { x: 0, y: 0 };
  }
}

const cardsMadeBy = (make) => [make("espadas", 5), make("bastos", 3)];

test("any iterable of cards is a list", async () => {
  const tables = [
    new Set(TABLE),
    runInNewContext('new Set(["5e", "3b"])'),
    new Map(TABLE.entries()).values(),
    (function* () {
      yield* TABLE;
    })(),
    { [Symbol.iterator]: () => TABLE.values() },
    new Proxy(TABLE, {}),
    Object("5e 3b"),
  ];
  for (const table of tables) assert.deepEqual(withTable(table), CAPTURE);
  const view = { hand: new Set(["7o"]), table: new Set(TABLE) };
  assert.deepEqual(texts(await (await worker.load()).legal({ game: "escoba", view })), CAPTURE);
});

test("numbers may come in a typed array, or as BigInt", () => {
  for (const scores of [Uint8Array.of(3, 4), BigInt64Array.of(3n, 4n), [3n, Object(4)]]) {
    const { view } = naipes.after({ game: "escoba", view: { hand: "7o", scores }, moves: [] });
    assert.deepEqual(view.scores, [3, 4]);
  }
});

test("an author's own cards go in as they are", () => {
  const game = { cards: [] };
  const makers = [
    (suit, rank) => new HiddenCard(suit, rank),
    (suit, rank) => game.cards[game.cards.push({ suit, rank, game, x: NaN, flip() {} }) - 1],
    (suit, rank) => Object.assign(new Sprite(), { suit, rank }),
    (suit, rank) => Object.assign(Object.create({ suit }), { rank }),
    (suit, rank) => ({ suit: 0, toJSON: () => `${rank} de ${suit}` }),
    (suit, rank) => new Map(Object.entries({ suit, rank })),
  ];
  for (const make of makers) assert.deepEqual(withTable(cardsMadeBy(make)), CAPTURE);
});

test("a view, and the request itself, may be an instance or a Map", () => {
  class Seat {
    hand = ["7o"];
    _table = TABLE;
    get table() {
      return this._table;
    }
  }
  class Question {
    game = "escoba";
    get view() {
      return new Seat();
    }
  }
  assert.deepEqual(texts(naipes.legal(new Question())), CAPTURE);
  assert.deepEqual(captures(new Map(Object.entries({ hand: "7o", table: TABLE }))), CAPTURE);
});

test("what has no one meaning is refused by its field", () => {
  const cycle = [];
  cycle.push(cycle);
  const spent = TABLE.values();
  withTable(spent);
  const broken = {
    suit: "oros",
    get rank() {
      throw new Error("not yet");
    },
  };
  const tables = [
    [new Map(TABLE.entries()), "wrong_type", "view.table"],
    [() => TABLE, "wrong_type", "view.table"],
    [Promise.resolve(TABLE), "wrong_type", "view.table"],
    [new WeakSet(), "wrong_type", "view.table"],
    [spent, "invalid_value", "view.table"],
    [["5e", Symbol("3b")], "wrong_type", "view.table[1]"],
    [[{ suit: "oros", rank: NaN, value: 3 }], "invalid_value", "view.table[0].rank"],
    [[broken], "invalid_value", "view.table[0].rank"],
    [cycle, "invalid_value", "view.table[0]"],
  ];
  for (const [table, code, field] of tables) {
    assert.throws(() => withTable(table), { name: "NaipesError", code, field });
  }
  const rules = Promise.resolve({ target: 21 });
  assert.throws(() => naipes.start({ game: "escoba", rules }), { field: "rules" });
  const { id, error } = naipes.handle({ op: "start", game: "escoba", seat: Infinity, id: 7 });
  assert.deepEqual([id, error.code, error.field], [7, "invalid_value", "seat"]);
});

test("endless input is refused", () => {
  const endless = { [Symbol.iterator]: () => ({ next: () => ({ value: "5e" }) }) };
  const bottomless = () => ({
    get inner() {
      return bottomless();
    },
  });
  let doubled = [];
  for (let level = 0; level < 28; level++) doubled = [doubled, doubled];
  for (const table of [endless, bottomless(), doubled]) {
    assert.throws(() => withTable(table), { code: "too_large" });
  }
});

test("a view's rules mean the same as they do in JSON text", () => {
  for (const [game, { presets }] of Object.entries(naipes.info().games)) {
    for (const preset of Object.keys(presets)) {
      const { view } = naipes.start({ game, rules: preset, seed: 1 });
      const classic = naipes.start({ game }).view.rules;
      const variants = [view.rules, { preset, ...classic }, { ...classic, Players: 2 }, preset, []];
      for (const rules of variants) {
        const request = { op: "after", game, view: { hand: view.hand, rules }, moves: [] };
        if (game === "chinchon") request.view.discards = view.discards;
        assert.deepEqual(naipes.handle(request), naipes.handle(JSON.stringify(request)));
      }
      assert.deepEqual(naipes.after({ game, view, moves: [] }).view, view);
    }
  }
});
