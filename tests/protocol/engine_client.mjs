// Plays whole matches through the engine, knowing no rule and reading no notation.
// Its arguments are the engine's command. It prints the last reply of each match.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const [program, ...words] = process.argv.slice(2);
const engine = spawn(program, words, { stdio: ["pipe", "pipe", "inherit"] });
const replies = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();
let sent = 0;

async function ask(request) {
  engine.stdin.write(`${JSON.stringify({ id: ++sent, ...request })}\n`);
  const reply = JSON.parse((await replies.next()).value);
  assert.deepEqual([reply.id, reply.error], [sent, undefined]);
  return reply;
}

for (const [game, rules] of [
  ["escoba", {}],
  ["escoba", { preset: "desescoba", players: 3, target: 8 }],
  ["chinchon", {}],
  ["chinchon", { preset: "argentina", players: 3, limit: 30, reentries: 1 }],
]) {
  let state = await ask({ op: "start", game, rules, seed: 11 });
  while (!state.over) {
    const level = state.turn === 0 ? "random" : "normal";
    const { id, ...move } = await ask({ op: "choose", game, view: state.view, level, seed: 1 });
    assert.deepEqual(move, state.moves.find((legal) => legal.move === move.move));
    state = await ask({ op: "play", record: state.record, move: move.move });
  }
  console.log(JSON.stringify(state));
}
engine.stdin.end();
