// A CommonJS program.

const { load, NaipesError } = require("naipes-fast");
const worker = require("naipes-fast/worker");

async function main() {
  const request = { game: "escoba", view: { hand: "7o 3c 12b", table: "5e 3b" } };
  const threaded = await worker.load();
  const refusal = await threaded.choose({}).catch((error) => error);
  if (!(refusal instanceof NaipesError)) throw refusal;
  console.log((await load()).choose(request).move, (await threaded.choose(request)).move);
}

main();
